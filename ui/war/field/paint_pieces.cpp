#include "ui/board/board_scene.h"
#include "ui/war/field/field_colours.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/field/strokes.h"
#include "ui/war/words/war_names.h"
#include "war/notation.h"

namespace gridfire::ui::war_view {
namespace {

// Pieces are drawn with the cell's top-left corner as the origin.
constexpr QRectF kPieceSquare(0, 0, board::kCellSide, board::kCellSide);

/// A unit on a base shrinks into the corner, so that both can be seen.
QTransform inCorner()
{
    return QTransform::fromTranslate(15, 15).scale(0.64, 0.64);
}

enum class Presence { Ready, Spent, Ghost };

QColor inkOf(Army army)
{
    return army == Army::Own ? fieldColours().own : fieldColours().enemy;
}

/// The player's pieces stand on discs, the enemy's on angular shields.
void paintPlate(QPainter& painter, Army army, Presence presence)
{
    const FieldColours& colours = fieldColours();
    const QColor plate = army == Army::Own ? colours.ownPlate : colours.enemyPlate;
    painter.setPen(QPen(inkOf(army), 1.6, presence == Presence::Ghost ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(presence == Presence::Spent ? colours.spentPlate : plate);
    if (army == Army::Own)
        painter.drawEllipse(QPointF(20, 19), 16.5, 16.5);
    else
        painter.drawPolygon(QPolygonF{{2.5, 2.5}, {37.5, 2.5}, {35.5, 23}, {24, 36}, {16, 36}, {4.5, 23}});
}

void paintHealth(QPainter& painter, const QRectF& bar, int hp, int maxHp, Army army)
{
    const qreal share = static_cast<qreal>(hp) / maxHp;
    const QColor health = share > 0.6 ? 0x58e070 : share > 0.3 ? 0xffd04a : 0xff6a55;
    const bool inPen = kit::currentTheme().look == kit::Look::Paper;
    painter.setPen(inPen ? QPen(inkOf(army), 0.7) : QPen(Qt::NoPen));
    painter.setBrush(inPen ? fieldColours().halo : QColor(0x16202a));
    painter.drawRoundedRect(bar, 1.5, 1.5);
    const QRectF inside = bar.adjusted(0.9, 0.9, -0.9, -0.9);
    painter.fillRect(QRectF(inside.topLeft(), QSizeF(inside.width() * share, inside.height())),
                     inPen ? inkOf(army) : health);
}

void paintUnit(QPainter& painter, const FieldPicture& picture, const war::Sighting& unit, Army army,
               Presence presence)
{
    const bool gliding = picture.glide && picture.glide->cell == unit.cell;
    if (!gliding && !picture.exposed.intersects(board::cellRect(unit.cell)))
        return;
    painter.save();
    painter.translate(board::cellRect(unit.cell).topLeft());
    if (gliding)
        painter.translate(picture.glide->offset);
    else if (unit.cell == picture.view.ownBase() || unit.cell == picture.view.enemyBase())
        painter.setTransform(inCorner(), true);
    painter.setOpacity(presence == Presence::Ghost ? 0.42 : 1);
    paintPlate(painter, army, presence);
    painter.setOpacity(presence == Presence::Ready ? 1 : 0.55);
    if (picture.lettering == Lettering::Symbols) {
        paintLetters(painter, {0, 0, board::kCellSide, 36}, QChar(war::kUnitLetters[unit.type]), 20,
                     inkOf(army));
    } else {
        picture.art.draw(painter, unitArt(unit.type, army), {3.5, 2, 33, 33});
    }
    painter.setOpacity(1);
    if (presence == Presence::Ghost)
        paintBadge(painter, {32, 32}, "?", fieldColours().enemy, 9);
    else
        paintHealth(painter, {7, 33.5, 26, 5}, unit.hp, unit.maxHp, army);
    painter.restore();
}

void paintBase(QPainter& painter, const FieldPicture& picture, Seat owner)
{
    const Army army = armyOf(owner, picture.view.seat);
    const int hp = picture.view.baseHp[owner];
    painter.save();
    painter.translate(board::cellRect(picture.view.layout().bases[owner]).topLeft());
    painter.setOpacity(hp > 0 ? 1 : 0.45);
    if (picture.lettering == Lettering::Symbols) {
        const bool manned = picture.view.occupied().contains(picture.view.layout().bases[owner]);
        painter.fillRect(kPieceSquare.adjusted(1, 1, -1, -1), inkOf(army));
        paintLetters(painter, manned ? QRectF(1, 4, 20, 22) : kPieceSquare, army == Army::Own ? "P" : "E",
                     manned ? 18 : 24, fieldColours().halo);
    } else {
        picture.art.draw(painter, baseArt(army), kPieceSquare);
    }
    painter.restore();
}

} // namespace

void paintPieces(QPainter& painter, const FieldPicture& picture)
{
    const war::Observation& view = picture.view;
    for (const Seat owner : kSeats)
        paintBase(painter, picture, owner);
    for (const war::Ghost& ghost : view.ghosts)
        paintUnit(painter, picture, ghost.seen, Army::Enemy, Presence::Ghost);
    for (const war::Sighting& enemy : view.enemies)
        paintUnit(painter, picture, enemy, Army::Enemy, Presence::Ready);
    for (const war::Unit& unit : view.units) {
        paintUnit(painter, picture, view.sightingOf(unit), Army::Own,
                  picture.marks.spent.contains(unit.cell) ? Presence::Spent : Presence::Ready);
    }
    // Last, since a unit can stand on its own base.
    for (const Seat owner : kSeats) {
        const QRectF bar = QRectF(1.5, 0.5, 37, 4.5)
                               .translated(board::cellRect(picture.view.layout().bases[owner]).topLeft());
        painter.save();
        paintHealth(painter, bar, view.baseHp[owner], view.rules.baseHp, armyOf(owner, view.seat));
        painter.restore();
    }
}

} // namespace gridfire::ui::war_view
