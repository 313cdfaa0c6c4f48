#pragma once

#include "ui/war/field/map_preview.h"
#include "war/maps/map_file.h"

class QLabel;
class QPushButton;

namespace gridfire::ui::maps {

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
