#pragma once

#include "war/maps/library.h"

#include <QTimer>
#include <QUndoStack>

namespace gridfire::ui::editor {

/// A map, and where it comes from.
struct MapSource {
    storage::MapFile map;
    QString file;  ///< Empty unless it is, or is a draft of, a file that may be saved over.
    QString draft; ///< The path, if it is one.
};

/// Something wrong with a map, in the player's language.
struct Complaint {
    QString text;
    CellSet cells;
    bool fatal = true; ///< Otherwise the map can be played all the same.
};

std::vector<Complaint> complaintsAbout(const storage::MapFile& map);
bool canBePlayed(const std::vector<Complaint>& complaints);

/// The map in the editor. Every change is a step to undo, and is soon in a draft on disk.
class MapDocument : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(storage::MapFile&)>;

    /// Takes up any draft of the source's file.
    MapDocument(const QString& dataFolder, const MapSource& source);
    ~MapDocument() override;

    const storage::MapFile& map() const { return map_; }
    const std::vector<Complaint>& complaints() const { return complaints_; }
    const QString& file() const { return file_; }
    bool unsaved() const { return map_ != saved_; }
    QUndoStack& history() { return history_; }

    /// Changes by the same `tool` are one step, until endStep().
    void edit(const Change& change, const void* tool = nullptr);
    void endStep() { ++step_; }

    /// Whether saving would replace what this editor did not write.
    bool wouldOverwrite() const;
    /// To file(), or else among the player's own maps.
    void save();
    void saveAs(const QString& path);

signals:
    void changed();
    void saved();
    void failed(const gridfire::storage::WriteError& error);

private:
    class Step;

    void show(const storage::MapFile& map);
    void noteSaved(const QString& path);
    void updateDraft();

    QString dataFolder_;
    QString file_;
    QString draft_;
    storage::MapFile map_;
    std::vector<Complaint> complaints_;
    std::optional<storage::MapFile> saved_; ///< Nothing if only a draft holds it.
    QUndoStack history_;
    int step_ = 0;
    QTimer draftDue_;
    bool draftFailed_ = false;
};

} // namespace gridfire::ui::editor
