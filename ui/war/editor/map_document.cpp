#include "ui/war/editor/map_document.h"

#include "storage/disk/files.h"
#include "war/maps/drawing.h"

#include <QFileInfo>

namespace gridfire::ui::editor {
namespace {

/// A played game gives its map, but is nothing to save that over.
QString fileToSaveOver(const QString& path)
{
    if (path.isEmpty())
        return {};
    const auto game = storage::readRecord(path);
    return game && game->moveCount() > 0 ? QString() : QFileInfo(path).absoluteFilePath();
}

} // namespace

/// It holds the whole map as it was and as it became, so no kind of change can be missed.
class MapDocument::Step : public QUndoCommand {
public:
    Step(MapDocument& document, storage::MapFile after, const void* tool)
        : document_(document), before_(document.map_), after_(std::move(after)), tool_(tool),
          number_(document.step_)
    {
    }

    void undo() override
    {
        document_.endStep();
        document_.show(before_);
    }
    void redo() override { document_.show(after_); }
    int id() const override { return tool_ != nullptr ? number_ : -1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = static_cast<const Step&>(*other);
        if (next.tool_ != tool_)
            return false;
        after_ = next.after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    MapDocument& document_;
    storage::MapFile before_;
    storage::MapFile after_;
    const void* tool_;
    int number_;
};

MapDocument::MapDocument(const QString& dataFolder, const MapSource& source)
    : dataFolder_(dataFolder), file_(fileToSaveOver(source.file)),
      draft_(source.draft.isEmpty() ? storage::draftPathFor(dataFolder, file_) : source.draft),
      map_(source.map)
{
    // A stroke is many changes, and each write waits for the disk.
    draftDue_.setInterval(100);
    draftDue_.setSingleShot(true);
    connect(&draftDue_, &QTimer::timeout, this, &MapDocument::updateDraft);

    if (source.draft.isEmpty()) {
        saved_ = map_;
    } else if (QFileInfo::exists(file_)) {
        if (const auto original = storage::readMapFile(file_, storage::Check::Draft))
            saved_ = map_ = *original;
    }
    if (const auto draft = storage::readDraft(draft_); draft && draft->map != map_)
        history_.push(new Step(*this, draft->map, nullptr));
    else
        complaints_ = complaintsAbout(map_);
}

// NOLINTNEXTLINE(bugprone-exception-escape): a Result throws only if it is read unchecked.
MapDocument::~MapDocument()
{
    disconnect();
    if (draftDue_.isActive())
        updateDraft();
}

void MapDocument::edit(const Change& change, const void* tool)
{
    storage::MapFile after = map_;
    change(after);
    settle(after.setup, map_.setup);
    if (after != map_)
        history_.push(new Step(*this, std::move(after), tool));
}

void MapDocument::show(const storage::MapFile& map)
{
    map_ = map;
    complaints_ = complaintsAbout(map_);
    if (!draftDue_.isActive())
        draftDue_.start();
    emit changed();
}

void MapDocument::updateDraft()
{
    if (!unsaved()) {
        QFile::remove(draft_);
        return;
    }
    const auto error = storage::writeDraft(draft_, {map_, file_});
    if (!std::exchange(draftFailed_, error.has_value()) && error)
        emit failed(*error);
}

bool MapDocument::wouldOverwrite() const
{
    if (!QFileInfo::exists(file_))
        return false;
    const auto bytes = storage::readBytes(file_);
    return !(bytes && saved_ && *bytes == encodeMap(*saved_));
}

void MapDocument::save()
{
    if (!file_.isEmpty())
        saveAs(file_);
    else if (const auto path = keepMap(dataFolder_, map_))
        noteSaved(*path);
    else
        emit failed(path.error());
}

void MapDocument::saveAs(const QString& path)
{
    if (const auto error = storage::writeAtomically(path, encodeMap(map_)))
        emit failed(*error);
    else
        noteSaved(path);
}

void MapDocument::noteSaved(const QString& path)
{
    file_ = QFileInfo(path).absoluteFilePath();
    saved_ = map_;
    endStep();
    draftDue_.stop();
    QFile::remove(std::exchange(draft_, storage::draftPathFor(dataFolder_, file_)));
    emit saved();
}

} // namespace gridfire::ui::editor
