#include "ui/board/effect.h"
#include "ui/war/field/field_painter.h"

#include <QPainterPath>

namespace gridfire::ui::war_view {
namespace {

// Pieces are drawn with the cell's top-left corner as the origin.
constexpr QRectF kUnitTag(5.5, 28, 29, 12);
constexpr QRectF kBaseTag(1.5, 28, 37, 12);
constexpr QRectF kMannedBaseTag(1.5, 0, 37, 12);
constexpr QRectF kUnderBadge(5.5, 9, 29, 29); // A piece makes room for its damage, or its base's HP.

constexpr QRgb kBlack = 0x14181e;

using Harms = std::map<Cell, Recap::Harm>;

enum class Presence { Ready, Spent, Ghost, Foreseen };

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
        fill.setStops({{share, colour}, {share + 0.001, QColor(kBlack)}});
        canvas.setPen(QPen(fieldColours().halo, 0.9));
        canvas.setBrush(fill);
        canvas.drawPath(outline);
        kit::drawLetters(canvas, tag, QString::number(hp), Qt::white, 10);
    });
}

void paintSymbol(QPainter& painter, const QRectF& square, Army army, QChar letter)
{
    const qreal scale = square.width() / board::kCellSide;
    const QRectF place(square.topLeft() + QPointF(4, 2) * scale, QSizeF(32, 28) * scale);
    painter.setPen(QPen(inkOf(army), 1.6));
    painter.setBrush(fieldColours().halo);
    painter.drawPath(outlineOf(army, place));
    kit::drawLetters(painter, place, letter, inkOf(army), qRound(20 * scale));
}

/// What the enemy's last turn did to each cell, or else the sum of what the attacks on offer would.
Harms harmsOn(const FieldPicture& picture)
{
    const Marks& marks = picture.marks;
    Harms harms = marks.recap ? marks.recap->harm() : Harms();
    // A unit that has since taken a fallen one's place must not wear its cross.
    std::erase_if(harms, [&](const auto& harm) {
        return harm.second.fatal && picture.view.occupied().contains(harm.first);
    });
    for (const war::AttackPreview& preview : marks.attack ? war::Volley{*marks.attack} : marks.volley) {
        // A shot at a manned base harms two pieces, and the figure is that of one.
        std::map<Cell, war::Hit> hits;
        for (const war::Hit& hit : preview.hits)
            hits.try_emplace(hit.cell, hit);
        if (preview.returnFire)
            hits.try_emplace(preview.returnFire->cell, *preview.returnFire);
        for (const auto& [cell, hit] : hits)
            harms[cell] = {harms[cell].damage + hit.damage, harms[cell].fatal || hit.kills()};
    }
    return harms;
}

void paintCross(QPainter& painter)
{
    const QRectF square = board::grownBy(kTile, -12).translated(0, 4);
    const QPen pen(fieldColours().enemy, 3.5);
    paintLine(painter, {square.topLeft(), square.bottomRight()}, pen);
    paintLine(painter, {square.topRight(), square.bottomLeft()}, pen);
}

void paintUnit(QPainter& painter, const FieldPicture& picture, const war::Sighting& unit, Army army,
               Presence presence, const Harms& harms)
{
    const bool gliding = picture.glide && picture.glide->cell == unit.cell;
    if (!gliding && picture.showing({unit.cell}).empty())
        return;
    const bool onBase = !gliding && picture.view.layout().allBases().contains(unit.cell);
    const QRectF place = onBase || harms.contains(unit.cell) ? kUnderBadge : kTile;
    painter.save();
    painter.translate(board::cellRect(unit.cell).topLeft() + (gliding ? picture.glide->offset : QPointF()));
    painter.setOpacity(presence == Presence::Ready ? 1 : presence == Presence::Ghost ? 0.4 : 0.7);
    if (picture.lettering == Lettering::Symbols)
        paintSymbol(painter, place, army, QChar(war::kUnitTable[unit.type].letter));
    else
        picture.art.draw(painter, unitArt(unit.type, army), place);
    if (unit.dugIn)
        picture.art.draw(painter, "war/sandbags", place);
    painter.setOpacity(1);
    if (presence == Presence::Ghost)
        paintBadge(painter, picture.art, kUnitTag.center(), "?", fieldColours().enemy, 8);
    else if (presence != Presence::Foreseen)
        paintHealth(painter, picture.art, kUnitTag, army,
                    presence == Presence::Spent ? fieldColours().spent : inkOf(army), unit.hp, unit.maxHp);
    painter.restore();
}

void paintBase(QPainter& painter, const FieldPicture& picture, Seat owner, const Harms& harms)
{
    const war::Observation& view = picture.view;
    const Cell cell = view.layout().bases[owner];
    if (picture.showing(view.layout().baseOf(owner)).empty())
        return;
    const Army army = armyOf(owner, view.seat);
    const bool manned = view.occupied().contains(cell);
    const QRectF place = harms.contains(cell) ? QRectF(8, 9, 24, 24) : kTile.adjusted(2, -1, -2, -5);
    painter.save();
    painter.translate(board::cellRect(cell).topLeft());
    painter.setOpacity(view.baseHp[owner] > 0 ? 1 : 0.45);
    if (manned) {
        // Two drawings in one cell are a jumble, so the base is only a yard for its unit.
        kit::drawBox(painter, kTile.adjusted(2.5, 5, -2.5, -2.5), 4,
                     kit::blend(fieldColours().halo, inkOf(army), 0.2), QPen(inkOf(army), 2));
    } else if (picture.lettering == Lettering::Symbols) {
        painter.fillRect(board::grownBy(kTile, -1), inkOf(army));
        kit::drawLetters(painter, place, army == Army::Own ? "P" : "E", fieldColours().halo, 20);
    } else {
        picture.art.draw(painter, baseArt(army), place);
    }
    painter.setOpacity(1);
    paintHealth(painter, picture.art, manned ? kMannedBaseTag : kBaseTag, army, inkOf(army),
                view.baseHp[owner], view.rules.baseHp);
    painter.restore();
}

} // namespace

std::vector<kit::Art::Painting> slowPictures(const war::Rules& rules, const kit::Art& art)
{
    constexpr int kBlastSteps = 24; // No fewer than it has frames.
    std::vector<kit::Art::Painting> paintings;
    for (const QRectF& place : {kTile, kUnderBadge}) {
        for (const war::UnitType type : war::kUnitTypes) {
            for (const Army army : {Army::Own, Army::Enemy}) {
                if (rules.has(type))
                    paintings.emplace_back(
                        [=, &art](QPainter& painter) { art.draw(painter, unitArt(type, army), place); });
            }
        }
    }
    for (int step = 0; step < kBlastSteps; ++step)
        paintings.emplace_back([step, &art](QPainter& painter) {
            board::drawBlast(painter, art, {}, (step + 0.5) / kBlastSteps);
        });
    return paintings;
}

void paintPieces(QPainter& painter, const FieldPicture& picture)
{
    const war::Observation& view = picture.view;
    const Marks& marks = picture.marks;
    const Harms harms = harmsOn(picture);
    for (const auto& [cell, harm] : harms) {
        if (harm.fatal && !view.holdsEnemy(cell) && view.unitAt(cell) == nullptr)
            picture.stamp(painter, cell, "cross", paintCross);
    }
    for (const Seat owner : kSeats)
        paintBase(painter, picture, owner, harms);
    for (const auto& [cell, harm] : harms) {
        // A manned base has its own HP at the top.
        const bool crowded = (view.occupied() & view.layout().allBases()).contains(cell);
        paintBadge(painter, picture.art,
                   board::cellRect(cell).topLeft() + (crowded ? QPointF(7, 21) : QPointF(20, 5.8)),
                   damageText(harm.damage) + (harm.fatal && !crowded ? "☠" : ""),
                   harm.fatal ? QColor(kBlack) : fieldColours().gold, crowded ? 8 : 9);
    }
    if (const war::Unit* attacker = marks.attack && marks.route ? view.unitAt(marks.route->from) : nullptr) {
        war::Sighting there = view.sightingOf(*attacker);
        there.cell = marks.attack->attack.from;
        paintUnit(painter, picture, there, Army::Own, Presence::Foreseen, harms);
    }
    for (const war::Ghost& ghost : view.ghosts)
        paintUnit(painter, picture, ghost.seen, Army::Enemy, Presence::Ghost, harms);
    for (const war::Sighting& enemy : view.enemies)
        paintUnit(painter, picture, enemy, Army::Enemy, Presence::Ready, harms);
    for (const war::Unit& unit : view.units) {
        paintUnit(painter, picture, view.sightingOf(unit), Army::Own,
                  marks.spent.contains(unit.cell) ? Presence::Spent : Presence::Ready, harms);
    }
}

} // namespace gridfire::ui::war_view
