#include "ui/war/field/field_colours.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/field/strokes.h"
#include "ui/war/words/war_names.h"

#include <QPainterPath>

namespace gridfire::ui::war_view {
namespace {

// Pieces are drawn with the cell's top-left corner as the origin.
constexpr QRectF kUnitTag(5.5, 28, 29, 12);
constexpr QRectF kBaseTag(1.5, 28, 37, 12);
constexpr QRectF kMannedBaseTag(0, 0, 37, 12);

/// A unit on a base shrinks into the corner, so that both can be seen.
QTransform inCorner()
{
    return QTransform::fromTranslate(13, 13).scale(0.68, 0.68);
}

enum class Presence { Ready, Spent, Ghost };

QColor inkOf(Army army)
{
    return army == Army::Own ? fieldColours().own : fieldColours().enemy;
}

/// Whatever is the player's is round, and the enemy's pointed.
QPainterPath outlineOf(Army army, const QRectF& place)
{
    QPainterPath outline;
    if (army == Army::Own) {
        outline.addRoundedRect(place, place.height() / 2, place.height() / 2);
        return outline;
    }
    const QPointF point(std::min(place.height(), place.width() / 2) / 3, 0);
    outline.addPolygon(QPolygonF{{place.left(), place.center().y()},
                                 place.topLeft() + point,
                                 place.topRight() - point,
                                 {place.right(), place.center().y()},
                                 place.bottomRight() - point,
                                 place.bottomLeft() + point});
    outline.closeSubpath();
    return outline;
}

/// The HP as a number, on a bar that empties with them.
void paintHealth(QPainter& painter, const kit::Art& art, const QRectF& tag, Army army, const QColor& colour,
                 int hp, int maxHp)
{
    const QString name = QString::asprintf("hp %d %d %d %x", hp, maxHp, static_cast<int>(army), colour.rgb());
    art.draw(painter, name, tag, [&](QPainter& canvas) {
        const QPainterPath outline = outlineOf(army, board::grownBy(tag, -0.5));
        QLinearGradient fill(tag.topLeft(), tag.topRight());
        const qreal share = std::clamp(static_cast<qreal>(hp) / maxHp, 0.01, 0.99);
        fill.setStops({{share, colour}, {share + 0.001, QColor(0x14181e)}});
        canvas.setPen(QPen(fieldColours().halo, 0.9));
        canvas.setBrush(fill);
        canvas.drawPath(outline);
        paintLetters(canvas, tag, QString::number(hp), 10, Qt::white);
    });
}

void paintSymbol(QPainter& painter, const QRectF& place, Army army, QChar letter)
{
    painter.setPen(QPen(inkOf(army), 1.6));
    painter.setBrush(fieldColours().halo);
    painter.drawPath(outlineOf(army, place));
    paintLetters(painter, place, letter, 20, inkOf(army));
}

void paintUnit(QPainter& painter, const FieldPicture& picture, const war::Sighting& unit, Army army,
               Presence presence)
{
    const bool gliding = picture.glide && picture.glide->cell == unit.cell;
    if (!gliding && picture.showing({unit.cell}).empty())
        return;
    painter.save();
    painter.translate(board::cellRect(unit.cell).topLeft());
    if (gliding)
        painter.translate(picture.glide->offset);
    else if (picture.view.layout().allBases().contains(unit.cell))
        painter.setTransform(inCorner(), true);
    painter.setOpacity(presence == Presence::Ready ? 1 : presence == Presence::Spent ? 0.62 : 0.4);
    if (picture.lettering == Lettering::Symbols)
        paintSymbol(painter, {4, 2, 32, 30}, army, QChar(war::kUnitTable[unit.type].letter));
    else
        picture.art.draw(painter, unitArt(unit.type, army), kTile);
    if (unit.dugIn)
        picture.art.draw(painter, "war/sandbags", kTile);
    painter.setOpacity(1);
    if (presence == Presence::Ghost)
        paintBadge(painter, picture.art, kUnitTag.center(), "?", fieldColours().enemy, 8);
    else
        paintHealth(painter, picture.art, kUnitTag, army,
                    presence == Presence::Spent ? fieldColours().spent : inkOf(army), unit.hp, unit.maxHp);
    painter.restore();
}

void paintBase(QPainter& painter, const FieldPicture& picture, Seat owner)
{
    const war::Observation& view = picture.view;
    const Cell cell = view.layout().bases[owner];
    if (picture.showing(view.layout().baseOf(owner)).empty())
        return;
    const Army army = armyOf(owner, view.seat);
    const bool manned = view.occupied().contains(cell);
    painter.save();
    painter.translate(board::cellRect(cell).topLeft());
    painter.setOpacity(view.baseHp[owner] > 0 ? 1 : 0.45);
    if (picture.lettering == Lettering::Symbols) {
        painter.fillRect(board::grownBy(kTile, -1), inkOf(army));
        paintLetters(painter, manned ? QRectF(0, 14, 15, 22) : QRectF(0, 0, board::kCellSide, 30),
                     army == Army::Own ? "P" : "E", manned ? 15 : 24, fieldColours().halo);
    } else {
        picture.art.draw(painter, baseArt(army),
                         manned ? QRectF(-1, 9, 26, 26) : kTile.adjusted(2, -1, -2, -5));
    }
    painter.setOpacity(1);
    paintHealth(painter, picture.art, manned ? kMannedBaseTag : kBaseTag, army, inkOf(army),
                view.baseHp[owner], view.rules.baseHp);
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
}

} // namespace gridfire::ui::war_view
