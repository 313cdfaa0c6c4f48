#pragma once

// The ways into the editor and the picker, and how a map is shown outside a game.

#include "ui/shell/main_window.h"
#include "ui/war/editor/map_document.h"
#include "ui/war/field/map_preview.h"
#include "war/rules/variant.h"

class QLabel;
class QPushButton;

namespace gridfire::ui::editor {
void showEditor(shell::MainWindow& window, const MapSource& source);
} // namespace gridfire::ui::editor

namespace gridfire::ui::maps {

/// With the latest draft, or else an empty map.
void showEditor(shell::MainWindow& window);
void askToEdit(shell::MainWindow& window);

using MapTaker = std::function<void(const std::optional<storage::MapFile>&)>;
/// Opens the picker at `offered`. `take` is given nothing for a generated map. If the player leaves for the
/// editor, a `parent` that is a dialog closes too.
void pickMap(QWidget& parent, const std::optional<storage::MapFile>& offered, MapTaker take);
/// Opens the picker, and then a new war. `found` has come from elsewhere, to be played, kept or edited.
void showMaps(shell::MainWindow& window, const std::optional<storage::MapFile>& found = {});
/// Opens the dialog for a new war on it. Nothing for a generated one.
void askToPlay(shell::MainWindow& window, const std::optional<storage::MapFile>& map);

/// The one that the widget, or its dialog, belongs to.
shell::MainWindow& windowOf(QWidget& widget);
void warnNotSaved(QWidget* parent, const storage::WriteError& error);

/// Never the map that will be played, which the armies have to explore.
storage::MapFile exampleMap(const war::Variant& variant);
/// All of the map, with the fog lifted, as the seat would begin on it. It may have faults.
war::Observation overviewOf(const storage::MapFile& map, Seat seat);
/// Of a built-in map. It is in one language, or its other titles would outlive a change.
storage::MapFile copyOf(storage::MapFile map);

/// "Frontline · 12×8", and whatever else a player should know of its rules and goals, a line each.
QStringList factsOf(const storage::MapFile& map, Seat seat);

/// A map's picture, with its title under it.
class MapCard : public QWidget {
    Q_OBJECT

public:
    explicit MapCard(int pictureSide);

    void present(const storage::MapFile& map, Seat seat, const QString& title);
    /// It puts the map on show among the player's own.
    QPushButton& keepButton() const { return *keep_; }

private:
    storage::MapFile map_;
    war_view::MapPreview* picture_;
    QLabel* title_;
    QPushButton* keep_;
};

} // namespace gridfire::ui::maps
