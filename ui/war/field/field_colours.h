#pragma once

#include <QColor>

namespace gridfire::ui::war_view {

/// The battlefield's own colours, which go with the current theme.
struct FieldColours {
    QColor plains;
    QColor forestFloor;
    QColor rock;
    QColor unexplored;
    QColor unwatched; ///< Laid over ground where an enemy could stand unseen.
    QColor letter;    ///< Terrain as symbols.

    QColor own;
    QColor ownPlate;
    QColor enemy;
    QColor enemyPlate;
    QColor spentPlate;

    QColor reach;
    QColor threat;
    QColor gold;
    QColor halo; ///< Around a line, so that it shows on any ground.
};

const FieldColours& fieldColours();

} // namespace gridfire::ui::war_view
