#pragma once

// The ways into the editor and the picker.

#include "ui/war/editor/map_document.h"

class QWidget;

namespace gridfire::ui::shell {
class MainWindow;
} // namespace gridfire::ui::shell

namespace gridfire::ui::maps {

void showEditor(shell::MainWindow& window, const editor::MapSource& source);
/// With the latest draft, or else an empty map.
void showEditor(shell::MainWindow& window);
void askToEdit(shell::MainWindow& window);

/// Opens the picker, and then a new war. `found` has come from elsewhere, to be played, kept or edited.
void showMaps(shell::MainWindow& window, const std::optional<storage::MapFile>& found = {});
/// Opens the dialog for a new war on it. Nothing for a generated one.
void askToPlay(shell::MainWindow& window, const std::optional<storage::MapFile>& map);

/// The one that the widget, or its dialog, belongs to.
shell::MainWindow& windowOf(QWidget& widget);
void warnNotSaved(QWidget* parent, const storage::WriteError& error);

/// All of the map, with the fog lifted, as the seat would begin on it. It may have faults.
war::Observation overviewOf(const storage::MapFile& map, Seat seat);
/// Of a built-in map. It is in one language, or its other titles would outlive a change.
storage::MapFile copyOf(storage::MapFile map);

} // namespace gridfire::ui::maps
