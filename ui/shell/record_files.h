#pragma once

#include "common/result.h"
#include "record/errors.h"
#include "record/record.h"

#include <QObject>

namespace gridfire::ui::shell {

class MainWindow;

/// Reads a record, and also refuses one whose fleet could never be laid out.
Result<storage::Record, storage::ReadError> readPlayableRecord(const QString& path);

/// Open, Save As and the recent files. Whatever fails is explained in a message over `window`.
class RecordFiles : public QObject {
    Q_OBJECT

public:
    explicit RecordFiles(MainWindow& window) : window_(window) {}

    void askToOpen();
    void askToSave(const storage::Record& record);
    /// The same dialogs for any of Gridfire's files. They are modal to `parent`, and close with it.
    using PathTaker = std::function<void(const QString& path)>;
    void askWhatToOpen(const QString& title, QWidget* parent, const PathTaker& open) const;
    void askWhereToSave(const QString& title, const QString& stem, QWidget* parent,
                        const PathTaker& save) const;
    /// Opens the record or the text in the file, and lists it as recent.
    void open(const QString& path);
    /// The same, for a file that has been read.
    void adopt(const QString& path, const storage::Record& record);
    std::optional<storage::Record> read(const QString& path);
    void save(const QString& path, const storage::Record& record);

    /// The latest first.
    QStringList recent() const;

private:
    void noteRecent(const QString& path);

    MainWindow& window_;
};

} // namespace gridfire::ui::shell
