#pragma once

// The battlefield's layers, bottom to top. Each is drawn from an observation and its marks alone.

#include "ui/board/board_scene.h"
#include "ui/war/field/field_colours.h"
#include "ui/war/presenter/marks.h"
#include "ui/war/words/words.h"

#include <span>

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

    /// Those of `cells` that may show in it.
    CellSet showing(const CellSet& cells) const;
    /// Draws on the cell a picture that is painted once, with the cell's top-left corner as the origin.
    void stamp(QPainter& painter, Cell cell, const QString& name, const kit::Art::Painting& painting) const;
    /// The same on each of the cells that shows.
    void stampAll(QPainter& painter, const CellSet& cells, const char* name,
                  const kit::Art::Painting& painting) const;
};

/// A cell, as stamp() has it painted.
inline constexpr QRectF kTile(0, 0, board::kCellSide, board::kCellSide);
/// How far a piece or a mark may stick out of its cell.
inline constexpr qreal kOverhang = 7;

/// Terrain, the fog of war, villages and weather. A cell's picture depends on the eight around it and no
/// more, and never spills out of it, so that it can be painted again alone.
void paintGround(QPainter& painter, const FieldPicture& picture);
/// Reach, sight, threats and routes.
void paintGroundMarks(QPainter& painter, const FieldPicture& picture);
/// At the edge of the cell, where a unit that stands in the village leaves them room.
void paintVillageFlags(QPainter& painter, const FieldPicture& picture);
/// Standing orders' flags, the route on offer, the general's suggestion, targets and shots.
void paintOrderMarks(QPainter& painter, const FieldPicture& picture);
/// Bases, ghosts and units, with their HP and the damage done or forecast. Nothing is drawn over them.
void paintPieces(QPainter& painter, const FieldPicture& picture);

/// Paintings that do nothing but fill `art` with the pictures that are slow to make.
std::vector<kit::Art::Painting> slowPictures(const war::Rules& rules, const kit::Art& art);

/// The whole map, as large as fits in the middle of `room`.
void paintMapPicture(QPainter& painter, const QRectF& room, const war::Observation& view,
                     const kit::Art& art);

// Which cells look different after a change. On a large screen, painting only those is what keeps a move
// smooth.

/// Both must be of one map.
CellSet changedGround(const war::Observation& before, const war::Observation& after);
CellSet changedPieces(const war::Observation& before, const war::Observation& after);
/// It may reach past the edge of the map.
CellSet changedMarks(const Marks& before, const Marks& after);

// Small things that several layers draw. Sizes are in scene units.

/// Short text on a rounded plate.
void paintBadge(QPainter& painter, const kit::Art& art, QPointF centre, const QString& text,
                const QColor& plate, int size);
/// A number behind a small drawing, which needs no translating and little room. Returns its width.
qreal paintFigure(QPainter& painter, const kit::Art& art, QPointF topLeft, const QString& drawing,
                  const QString& number);
/// "−40".
QString damageText(int damage);

QPointF middleOf(Cell cell);
QColor inkOf(Army army);
QPolygonF lineThrough(std::span<const Cell> cells);
/// Stops a line short of the piece that stands at its end.
QPolygonF shortened(QPolygonF line, qreal by);

/// Marks a cell that a goal names: with a whole line for the player's, and a broken one for the enemy's.
void paintGoalFrame(QPainter& painter, const QRectF& square, Army army);

/// Diagonal lines across a square, which carry on into its neighbours. `gap` divides its side.
void paintHatching(QPainter& painter, const QRectF& square, const QPen& pen, int gap);
/// A line with a halo around it.
void paintLine(QPainter& painter, const QPolygonF& line, const QPen& pen, Qt::PenCapStyle cap = Qt::RoundCap);
/// The same in dots.
void paintDots(QPainter& painter, const kit::Art& art, const QPolygonF& line, const QPen& pen);
/// At the line's last point.
void paintArrowhead(QPainter& painter, const QPolygonF& line, const QPen& pen);
/// A line and its head.
void paintArrow(QPainter& painter, const QPolygonF& line, const QPen& pen,
                Qt::PenCapStyle cap = Qt::RoundCap);
/// An arrow from one piece to another, which touches neither.
void paintShot(QPainter& painter, Cell from, Cell target, const QColor& colour);

} // namespace gridfire::ui::war_view
