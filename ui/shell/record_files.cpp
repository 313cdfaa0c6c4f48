#include "ui/shell/record_files.h"

#include "record/text.h"
#include "storage/disk/files.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/main_window.h"
#include "ui/shell/storage_words.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace gridfire::ui::shell {
namespace {

constexpr kit::ListSetting kRecentFilesSetting{"files/opened"};
constexpr kit::TextSetting kRecentLinesSetting{"files/recent"}; ///< As release 1.0.0 stored them.
constexpr qsizetype kMostRecentFiles = 8;

QFileDialog* makeFileDialog(QWidget& window, const QString& title, const QStringList& recent)
{
    const QString folder = recent.isEmpty()
                               ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                               : QFileInfo(recent.first()).path();
    auto* dialog = new QFileDialog(&window, title, QDir(folder).exists() ? folder : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(
        {RecordFiles::tr("Gridfire games") + " (*.gridfire *.txt)", RecordFiles::tr("All files") + " (*)"});
    return dialog;
}

} // namespace

Result<storage::Record, storage::ReadError> readPlayableRecord(const QString& path)
{
    auto record = storage::readRecord(path);
    if (!record)
        return record;
    if (const QString why = record->kind()->whyUnplayable(*record); !why.isEmpty())
        return storage::ReadError{storage::ReadCause::BadRules, 0, {}, why};
    return record;
}

void RecordFiles::askToOpen()
{
    askWhatToOpen(tr("Open a game"), &window_, [this](const QString& path) { open(path); });
}

void RecordFiles::askToSave(const storage::Record& record)
{
    const QString stem = storage::toQString(record.kind()->name()) +
                         record.header.started.toLocalTime().toString("-yyyy-MM-dd-HHmm");
    askWhereToSave(tr("Save the game as"), stem, &window_,
                   [this, record](const QString& path) { save(path, record); });
}

void RecordFiles::askWhatToOpen(const QString& title, QWidget* parent, const PathTaker& open) const
{
    QFileDialog* dialog = makeFileDialog(*parent, title, recent());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, parent, open, Qt::QueuedConnection);
    dialog->open();
}

void RecordFiles::askWhereToSave(const QString& title, const QString& stem, QWidget* parent,
                                 const PathTaker& save) const
{
    // QFileDialog's own default suffix will not do: it is added after a native dialog has asked about
    // replacing.
    const auto saveAsChosen = [parent, save](const QString& chosen) {
        const QString path = QFileInfo(chosen).suffix().isEmpty() ? chosen + storage::kRecordSuffix : chosen;
        if (path == chosen || !QFileInfo::exists(path))
            return save(path);
        kit::confirm(parent, tr("%1 already exists. Replace it?").arg(StorageWords::fileName(path)),
                     tr("Replace"), [save, path] { save(path); });
    };
    QFileDialog* dialog = makeFileDialog(*parent, title, recent());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(stem + storage::kRecordSuffix);
    connect(dialog, &QFileDialog::fileSelected, parent, saveAsChosen, Qt::QueuedConnection);
    dialog->open();
}

void RecordFiles::open(const QString& path)
{
    if (const QString text = textInFile(path); !text.isEmpty()) {
        noteRecent(path);
        openText(window_, text);
    } else if (const auto record = read(path)) {
        adopt(path, *record);
    }
}

void RecordFiles::adopt(const QString& path, const storage::Record& record)
{
    noteRecent(path);
    window_.launcher().open(record, QFileInfo(path).absoluteFilePath());
}

std::optional<storage::Record> RecordFiles::read(const QString& path)
{
    auto record = readPlayableRecord(path);
    if (record)
        return *std::move(record);
    kit::warn(&window_, StorageWords::cannotOpen(path, record.error()));
    return std::nullopt;
}

void RecordFiles::save(const QString& path, const storage::Record& record)
{
    if (const auto error = storage::writeRecord(path, record))
        kit::warn(&window_, StorageWords::cannotSave(*error));
    else
        noteRecent(path);
}

QStringList RecordFiles::recent() const
{
    QStringList paths = window_.preferences().get(kRecentFilesSetting);
    if (paths.isEmpty())
        paths = window_.preferences().get(kRecentLinesSetting).split('\n');
    paths.removeAll(QString());
    return paths.mid(0, kMostRecentFiles);
}

void RecordFiles::noteRecent(const QString& path)
{
    QStringList paths = recent();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    window_.preferences().set(kRecentFilesSetting, paths.mid(0, kMostRecentFiles));
}

} // namespace gridfire::ui::shell
