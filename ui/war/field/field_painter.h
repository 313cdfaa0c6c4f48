#pragma once

// The battlefield's layers, bottom to top. Each is drawn from an observation and its marks alone.

#include "ui/kit/theme/art.h"
#include "ui/war/presenter/marks.h"

namespace gridfire::ui::war_view {

enum class Lettering { Pictures, Symbols };

/// A unit between two cells: the one on `cell` is drawn `offset` away from it.
struct Glide {
    Cell cell;
    QPointF offset;
};

struct FieldPicture {
    const war::Observation& view;
    const Marks& marks;
    const kit::Art& art;
    Lettering lettering;
    std::optional<Glide> glide;
    QRectF exposed; ///< What lies outside may be left out.
};

/// Terrain and the fog of war.
void paintGround(QPainter& painter, const FieldPicture& picture);
/// Over the fog, since both sides know where they are and who holds them.
void paintVillages(QPainter& painter, const FieldPicture& picture);
/// Reach, threats and routes.
void paintGroundMarks(QPainter& painter, const FieldPicture& picture);
/// Bases, ghosts and units.
void paintPieces(QPainter& painter, const FieldPicture& picture);
/// Over the units, which may be standing in a village that is not theirs.
void paintVillageFlags(QPainter& painter, const FieldPicture& picture);
/// Targets, shots and damage.
void paintCombatMarks(QPainter& painter, const FieldPicture& picture);

} // namespace gridfire::ui::war_view
