#include "common/lists.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/words/words_and_art.h"

#include <QPainterPath>

namespace gridfire::ui::war_view {
namespace {

constexpr int kKindsOfGrass = 5;

void paintGrass(QPainter& painter, int kind)
{
    const QColor grass = fieldColours().grass;
    for (const int tuft : {0, 1}) {
        const int scatter = kind * 17 + tuft * 11;
        const QPointF root(9 + scatter % 23, 9 + tuft * 15 + scatter % 10);
        painter.setPen(Qt::NoPen);
        painter.setBrush(kit::withAlpha(grass, 0.3));
        painter.drawEllipse(root + QPointF(kind - 2, 0.5), 6.5, 2.6);
        painter.setPen(kit::roundPen(grass.darker(112), 1));
        for (const QPointF blade : {QPointF(-2.2, -2.6), QPointF(0, -3.6), QPointF(2.2, -2.6)})
            painter.drawLine(root + QPointF(blade.x() / 2, 0), root + blade);
    }
}

/// Steps to some of the eight cells around.
using Steps = std::vector<Cell>;

bool holds(const Steps& steps, Cell step)
{
    return std::ranges::count(steps, step) > 0;
}

/// The sides on which a wood or a ridge is known to go on.
Steps joinsOf(const war::KnownGround& chart, Cell cell)
{
    return filtered(Steps(kOrthogonalSteps.begin(), kOrthogonalSteps.end()), [&](Cell step) {
        return chart.known.layout.contains(cell + step) && chart.at(cell + step) == chart.at(cell);
    });
}

/// A rounded patch, set in from the `sides` by one distance and from the others by another.
void paintPatch(QPainter& painter, const Steps& sides, qreal there, qreal elsewhere, qreal radius,
                const QColor& colour)
{
    const auto inset = [&](Cell step) { return holds(sides, step) ? there : elsewhere; };
    kit::drawBox(painter, kTile.adjusted(inset({-1, 0}), inset({0, -1}), -inset({1, 0}), -inset({0, 1})),
                 radius, colour);
}

// A tree or a crag stands on each edge that joins, and each of the two cells draws its own half.
void paintScenery(QPainter& painter, const kit::Art& art, const Steps& joins, const TerrainArt& look)
{
    const auto link = [&](Cell step, QPointF middle) {
        if (holds(joins, step))
            art.draw(painter, look.joint, board::grownBy({middle, middle}, look.jointRadius));
    };
    const qreal side = board::kCellSide;
    const qreal across = look.jointX;
    link({0, -1}, {across, 0});
    link({-1, 0}, {0, 25});
    link({1, 0}, {side, 25});
    art.draw(painter, look.drawing, kTile);
    link({0, 1}, {across, side});
}

QString keyOf(const Steps& steps)
{
    QString key;
    for (const Cell step : steps)
        key += QString::number(4 + step.x + 3 * step.y);
    return key;
}

QPointF edgeAt(Cell step)
{
    return kTile.center() + QPointF(step.x, step.y) * board::kCellSide / 2;
}

void paintWater(QPainter& painter, const Steps& shores)
{
    const FieldColours& colours = fieldColours();
    for (const auto& [colour, bank] :
         {std::pair(colours.shore, 0.8), {colours.shallows, 2.6}, {colours.water, 5.0}})
        paintPatch(painter, shores, bank, -20, 15 - bank, colour);
    for (const Cell step : shores) {
        if (holds(shores, {step.x, 0}) || holds(shores, {0, step.y}))
            continue;
        // Land that touches only a corner.
        for (const auto& [colour, bank] :
             {std::pair(colours.shallows, 5.0), {colours.shore, 2.6}, {colours.plains, 0.8}})
            kit::drawDisc(painter, edgeAt(step), bank, colour);
    }
    for (const QPointF crest : {QPointF(16, 14), QPointF(25, 26)}) {
        QPainterPath ripple(crest + QPointF(-5, 0));
        ripple.quadTo(crest + QPointF(-2, 2.6), crest);
        ripple.quadTo(crest + QPointF(2, 2.6), crest + QPointF(5, 0));
        painter.strokePath(ripple, kit::roundPen(colours.shallows, 1.1));
    }
}

void paintWay(QPainter& painter, const Steps& exits, bool bridge)
{
    QPainterPath way;
    for (const Cell exit : exits) {
        way.moveTo(edgeAt(exit));
        way.quadTo(kTile.center(), exits.size() == 2 ? edgeAt(exits.back()) : kTile.center());
        if (exits.size() == 2)
            break;
    }
    const FieldColours& colours = fieldColours();
    const QColor surface = bridge ? colours.planks : colours.road;
    painter.strokePath(way, kit::roundPen(colours.kerb, bridge ? 21 : 16));
    painter.strokePath(way, kit::roundPen(surface, bridge ? 16 : 14));
    // The gaps between a bridge's planks, or the line down a road.
    QPen marking(kit::withAlpha(colours.kerb, 0.6), bridge ? 16 : 1.1, Qt::SolidLine, Qt::FlatCap);
    const qreal dash = bridge ? 0.9 : 5;
    marking.setDashPattern({dash / marking.widthF(), ((bridge ? 5 : 10) - dash) / marking.widthF()});
    painter.strokePath(way, marking);
}

Steps exitsOf(const war::Observation& view, Cell cell)
{
    const war::Map& known = view.chart.known;
    const war::Layout& layout = view.layout();
    const auto among = [&layout](const CellSet& cells, Cell each) {
        return layout.contains(each) && cells.contains(each);
    };
    const bool bridge = known.at(cell) == war::Terrain::Bridge;
    const CellSet plains = known.plains() & view.chart.explored;
    Steps exits;
    for (const Cell step : kOrthogonalSteps) {
        // A bridge reaches both banks. A road runs on to whatever lies straight ahead, but for open ground.
        const bool spans =
            bridge && among(known.passable(), cell + step) && among(known.passable(), cell - step);
        const bool runsOn =
            among(known.fast(), cell - step) && (known.fast() & CellSet::of(cell).grown()).size() == 2 &&
            !among((plains - layout.villages - layout.allBases()) | known.impassable(), cell + step);
        if (spans || runsOn || among(known.fast(), cell + step))
            exits.push_back(step);
    }
    return exits.empty() ? Steps{{-1, 0}, {1, 0}} : exits;
}

// Their shapes follow their neighbours.
void paintWaterAndRoad(QPainter& painter, const FieldPicture& picture, Cell cell)
{
    const war::Map& known = picture.view.chart.known;
    const CellSet wet = known.water() | known.ground[war::Terrain::Bridge];
    if (wet.contains(cell)) {
        Steps shores;
        for (const Cell neighbour : known.layout.around({cell}) - wet)
            shores.push_back(neighbour - cell);
        picture.stamp(painter, cell, "water " + keyOf(shores), [&](QPainter& canvas) {
            canvas.fillRect(kTile, fieldColours().plains);
            paintWater(canvas, shores);
        });
    }
    if (known.fast().contains(cell)) {
        const Steps exits = exitsOf(picture.view, cell);
        picture.stamp(painter, cell, (wet.contains(cell) ? "bridge " : "road ") + keyOf(exits),
                      [&](QPainter& canvas) { paintWay(canvas, exits, wet.contains(cell)); });
    }
}

void paintTerrain(QPainter& painter, const FieldPicture& picture, Cell cell)
{
    const FieldColours& colours = fieldColours();
    const bool symbols = picture.lettering == Lettering::Symbols;
    const war::Terrain terrain = picture.view.chart.known.at(cell);
    const TerrainArt& look = Words::of(terrain).art;
    const QChar letter(war::kTerrainTable[terrain].letter);
    if (look.drawing == nullptr) {
        const int kind = (cell.x * 2 + cell.y * 3 + cell.x * cell.y) % kKindsOfGrass;
        picture.stamp(painter, cell, "plains " + QString::number(kind), [&](QPainter& canvas) {
            canvas.fillRect(kTile, colours.plains);
            if (!symbols)
                paintGrass(canvas, kind);
        });
        paintWaterAndRoad(painter, picture, cell);
        if (symbols && terrain != war::Terrain::Plains)
            picture.stamp(painter, cell, letter, [&](QPainter& canvas) {
                kit::drawLetters(canvas, kTile, letter, colours.letter, 20);
            });
        return;
    }
    const Steps joins = joinsOf(picture.view.chart, cell);
    picture.stamp(painter, cell, look.drawing + keyOf(joins), [&](QPainter& canvas) {
        canvas.fillRect(kTile, colours.plains);
        paintPatch(canvas, joins, -12, 1.5, 10, colours.*look.floor);
        if (symbols)
            kit::drawLetters(canvas, kTile, letter, colours.letter, 20);
        else
            paintScenery(canvas, picture.art, joins, look);
    });
}

void paintCentre(QPainter& painter, const FieldPicture& picture)
{
    QRectF area;
    for (const Cell cell : picture.view.layout().centre())
        area |= board::cellRect(cell);
    if (!area.intersects(picture.exposed))
        return;
    picture.art.draw(painter, "centre", area, [&area](QPainter& canvas) {
        const QColor gold = fieldColours().gold;
        for (const QPen& pen : {QPen(gold.darker(190), 3.4), QPen(gold, 1.8)})
            kit::drawBox(canvas, board::grownBy(area, -2.2), 4, kit::withAlpha(gold, 0.12), pen);
    });
    picture.art.draw(painter, "war/resources", {area.center() - QPointF(9, 9), QSizeF(18, 18)});
}

// It shows through the fog, since both sides know where it is and who holds it.
void paintVillage(QPainter& painter, const FieldPicture& picture, Cell cell)
{
    const std::optional<Army> holder = holderOf(picture.view, cell);
    picture.stamp(painter, cell, "at " + villageArt(holder), [&](QPainter& canvas) {
        const FieldColours& colours = fieldColours();
        const QPen edge = holder ? QPen(inkOf(*holder), 2.2) : QPen(colours.gold.darker(130), 1.2);
        kit::drawBox(canvas, board::grownBy(kTile, -1.8), 11, kit::blend(colours.plains, colours.gold, 0.3),
                     edge);
        const bool inked = holder && kit::currentTheme().look != kit::Look::Dark;
        if (picture.lettering == Lettering::Symbols)
            kit::drawLetters(canvas, kTile, "V", inked ? edge.color() : colours.letter, 20);
        else
            picture.art.draw(canvas, villageArt(holder), kTile.adjusted(2, 0, -2, -4));
    });
}

constexpr int kFogPeriod = 3; // In cells. The billows repeat after that.

/// The foot and the size of each.
constexpr auto kBillows = std::to_array<std::pair<QPointF, qreal>>({{{20, 24}, 1.25},
                                                                    {{78, 12}, 0.9},
                                                                    {{104, 52}, 1.3},
                                                                    {{50, 62}, 1.05},
                                                                    {{14, 96}, 0.95},
                                                                    {{76, 102}, 1.35}});

/// A row of three lit swells that fade into the bank below.
void paintBillow(QPainter& painter, QPointF foot, qreal size)
{
    QPainterPath swells;
    swells.setFillRule(Qt::WindingFill);
    swells.addEllipse(foot + QPointF(-13, 0) * size, 10 * size, 9 * size);
    swells.addEllipse(foot + QPointF(0, -4) * size, 13 * size, 13 * size);
    swells.addEllipse(foot + QPointF(14, 1) * size, 9 * size, 8 * size);
    QLinearGradient light(foot - QPointF(0, 17 * size), foot + QPointF(0, 7 * size));
    light.setColorAt(0, fieldColours().billow);
    light.setColorAt(1, kit::withAlpha(fieldColours().billow, 0));
    painter.fillPath(swells, light);
}

void paintBank(QPainter& painter, Cell phase)
{
    constexpr qreal kSpan = kFogPeriod * board::kCellSide;
    painter.fillRect(kTile, fieldColours().unexplored);
    for (const auto& [place, size] : kBillows) {
        QPointF foot = place - board::cellRect(phase).topLeft();
        // Of its repeats, the one nearest this cell.
        foot -= QPointF(qRound((foot.x() - kTile.center().x()) / kSpan),
                        qRound((foot.y() - kTile.center().y()) / kSpan)) *
                kSpan;
        if (board::grownBy(kTile, 24 * size).contains(foot))
            paintBillow(painter, foot, size);
    }
}

/// The puffs that the bank in the direction of `step` sends over the cell's edge or corner.
void paintFringe(QPainter& painter, Cell step, bool outline)
{
    const QColor colour = outline ? fieldColours().fogEdge : fieldColours().unexplored;
    const qreal swell = outline ? 0.9 : 0;
    const QPointF middle = edgeAt(step);
    if (step.x != 0 && step.y != 0)
        return kit::drawDisc(painter, middle, 5 + swell, colour);
    const QPointF along(std::abs(step.y), std::abs(step.x));
    for (const auto& [at, radius] : {std::pair(-20, 5.0), {-7, 9.0}, {8, 8.0}, {20, 5.0}}) {
        const qreal sunk = radius - 5;
        kit::drawDisc(painter, middle + along * at + QPointF(step.x, step.y) * sunk, radius + swell, colour);
    }
}

void paintRain(QPainter& painter, int kind)
{
    painter.fillRect(kTile, QColor(20, 40, 80, 30));
    painter.setPen(kit::roundPen(fieldColours().rain, 0.9));
    for (int drop = 0; drop < 5; ++drop) {
        const QPointF top(5 + (drop * 19 + kind * 13) % 33, 1 + (drop * 7 + kind * 5) % 31);
        painter.drawLine(top, top + QPointF(-2.6, 7.5));
    }
}

void paintMist(QPainter& painter, int kind)
{
    painter.setPen(kit::roundPen(kit::withAlpha(kit::blend(fieldColours().billow, Qt::white, 0.4), 0.4), 3));
    for (const int wisp : {0, 1, 2}) {
        const QPointF start(3 + (wisp * 9 + kind * 5) % 14, 7 + wisp * 12 + kind);
        painter.drawLine(start, start + QPointF(20, 0));
    }
}

void paintFog(QPainter& painter, const FieldPicture& picture, Cell cell)
{
    const war::Observation& view = picture.view;
    const CellSet bank = view.chart.unexplored();
    if (bank.contains(cell)) {
        const Cell phase{cell.x % kFogPeriod, cell.y % kFogPeriod};
        picture.stamp(painter, cell, QString::asprintf("fog %d %d", phase.x, phase.y),
                      [phase](QPainter& canvas) { paintBank(canvas, phase); });
        return;
    }
    if (!view.watched.contains(cell) && !view.chart.known.impassable().contains(cell))
        picture.stamp(painter, cell, "haze",
                      [](QPainter& canvas) { canvas.fillRect(kTile, fieldColours().unwatched); });
    const CellSet near = view.layout().around(CellSet::of(cell)) & bank;
    // All the outlines first, so that puffs which overlap have one between them.
    for (const bool outline : {true, false}) {
        for (const Cell neighbour : near) {
            const Cell step = neighbour - cell;
            const bool covered =
                step.x != 0 && step.y != 0 &&
                (near.contains({neighbour.x, cell.y}) || near.contains({cell.x, neighbour.y}));
            if (covered)
                continue;
            picture.stamp(painter, cell, QString::asprintf("fringe %d %d %d", step.x, step.y, int{outline}),
                          [&](QPainter& canvas) { paintFringe(canvas, step, outline); });
        }
    }
}

void paintWeather(QPainter& painter, const FieldPicture& picture, Cell cell)
{
    const int kind = (cell.x + 2 * cell.y) % 3;
    const bool rain = picture.view.weather == war::Weather::Rain;
    if (picture.view.weather != war::Weather::Clear)
        picture.stamp(painter, cell, (rain ? "rain " : "mist ") + QString::number(kind),
                      [=](QPainter& canvas) { rain ? paintRain(canvas, kind) : paintMist(canvas, kind); });
}

} // namespace

void paintGround(QPainter& painter, const FieldPicture& picture)
{
    const war::Observation& view = picture.view;
    const PerSeat<CellSet> goals{view.goalCells(Seat::First), view.goalCells(Seat::Second)};
    for (const Cell cell : view.layout().cells()) {
        if (!picture.exposed.contains(board::cellRect(cell).center()))
            continue;
        if (view.chart.explored.contains(cell))
            paintTerrain(painter, picture, cell);
        paintFog(painter, picture, cell);
        if (view.layout().villages.contains(cell))
            paintVillage(painter, picture, cell);
        paintWeather(painter, picture, cell);
        for (const Seat seat : kSeats) {
            const Army army = armyOf(seat, view.seat);
            if (goals[seat].contains(cell))
                picture.stamp(painter, cell, army == Army::Own ? "own goal" : "enemy goal",
                              [army](QPainter& canvas) { paintGoalFrame(canvas, kTile, army); });
        }
    }
    if (view.extras.centre)
        paintCentre(painter, picture);
}

// The player's flag is square and the enemy's pointed, so that they differ by more than colour.
void paintVillageFlags(QPainter& painter, const FieldPicture& picture)
{
    for (const Cell cell : picture.showing(picture.view.layout().villages)) {
        const std::optional<Army> holder = holderOf(picture.view, cell);
        if (!holder)
            continue;
        const QPointF top = board::cellRect(cell).topLeft() + QPointF(3.5, 2.5);
        const QPolygonF cloth = holder == Army::Own ? QPolygonF{{0, 0}, {9, 0}, {9, 6.5}, {0, 6.5}}
                                                    : QPolygonF{{0, 0}, {11, 3.5}, {0, 7}};
        paintLine(painter, {top, top + QPointF(0, 12)}, QPen(inkOf(*holder), 1.2));
        kit::drawPolygon(painter, cloth.translated(top), inkOf(*holder), QPen(fieldColours().halo, 0.8));
    }
}

} // namespace gridfire::ui::war_view
