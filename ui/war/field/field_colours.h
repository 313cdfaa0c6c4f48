#pragma once

#include <QColor>

namespace gridfire::ui::war_view {

/// The battlefield's own colours, which go with the current theme.
struct FieldColours {
    QColor plains;
    QColor grass; ///< Tufts and patches on the plains.
    QColor forestFloor;
    QColor rock;
    QColor water;
    QColor shallows;
    QColor shore;
    QColor road;
    QColor planks;
    QColor kerb;
    QColor unexplored; ///< The bank of fog.
    QColor billow;     ///< Its lit side.
    QColor fogEdge;
    QColor unwatched; ///< Laid over ground where an enemy could stand unseen.
    QColor rain;
    QColor grid;
    QColor letter; ///< Terrain as symbols.

    QColor own;
    QColor enemy;
    QColor spent;

    QColor reach;
    QColor threat;
    QColor gunRange;
    QColor advice;
    QColor gold;
    QColor halo; ///< Around a line, so that it shows on any ground.
};

const FieldColours& fieldColours();

} // namespace gridfire::ui::war_view
