// Water, roads and bridges, whose shapes follow their neighbours.

#include "ui/board/particles.h"
#include "ui/war/field/field_colours.h"
#include "ui/war/field/field_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace gridfire::ui::war_view {
namespace {

/// Steps to some of the eight cells around.
using Steps = std::vector<Cell>;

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
    const auto land = [&shores](Cell step) { return std::ranges::count(shores, step) > 0; };
    for (const auto& [colour, bank] :
         {std::pair(colours.shore, 0.8), {colours.shallows, 2.6}, {colours.water, 5.0}}) {
        const auto inset = [&land, width = bank](Cell step) { return land(step) ? width : -20; };
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(
            kTile.adjusted(inset({-1, 0}), inset({0, -1}), -inset({1, 0}), -inset({0, 1})), 15 - bank,
            15 - bank);
    }
    for (const Cell step : shores) {
        if (land({step.x, 0}) || land({0, step.y}))
            continue;
        // Land that touches only a corner.
        for (const auto& [colour, bank] :
             {std::pair(colours.shallows, 5.0), {colours.shore, 2.6}, {colours.plains, 0.8}})
            board::drawDisc(painter, edgeAt(step), bank, colour);
    }
    painter.setPen(QPen(colours.shallows, 1.1, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    for (const QPointF crest : {QPointF(16, 14), QPointF(25, 26)}) {
        QPainterPath ripple(crest + QPointF(-5, 0));
        ripple.quadTo(crest + QPointF(-2, 2.6), crest);
        ripple.quadTo(crest + QPointF(2, 2.6), crest + QPointF(5, 0));
        painter.drawPath(ripple);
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
    painter.strokePath(way, QPen(colours.kerb, bridge ? 21 : 16, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(way, QPen(surface, bridge ? 16 : 14, Qt::SolidLine, Qt::RoundCap));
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
    const auto among = [&layout](const war::CellSet& cells, Cell each) {
        return layout.contains(each) && cells.contains(each);
    };
    const bool bridge = known.at(cell) == war::Terrain::Bridge;
    const war::CellSet plains = known.plains() & view.chart.explored;
    Steps exits;
    for (const Cell step : kOrthogonalSteps) {
        // A bridge reaches both banks. A road runs on to whatever lies straight ahead, but for open ground.
        const bool spans =
            bridge && among(known.passable(), cell + step) && among(known.passable(), cell - step);
        const bool runsOn =
            among(known.fast(), cell - step) && (known.fast() & war::CellSet::of(cell).grown()).size() == 2 &&
            !among((plains - layout.villages - layout.allBases()) | known.impassable(), cell + step);
        if (spans || runsOn || among(known.fast(), cell + step))
            exits.push_back(step);
    }
    return exits.empty() ? Steps{{-1, 0}, {1, 0}} : exits;
}

} // namespace

void paintWaterAndRoad(QPainter& painter, const FieldPicture& picture, Cell cell)
{
    const war::Map& known = picture.view.chart.known;
    const war::CellSet wet = known.water() | known.ground[war::Terrain::Bridge];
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

} // namespace gridfire::ui::war_view
