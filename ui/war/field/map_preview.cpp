#include "ui/war/field/map_preview.h"

#include "ui/war/field/field_colours.h"
#include "ui/war/field/strokes.h"
#include "ui/war/words/words_and_art.h"

namespace gridfire::ui::war_view {

void MapPreview::present(const war::Setup& setup)
{
    setup_ = setup;
    update();
}

void MapPreview::paintEvent(QPaintEvent* /*event*/)
{
    const war::Map& map = setup_.map;
    const auto [columns, rows] = map.layout.size;
    const int side =
        std::min((width() - 1) / std::max(span_, columns), (height() - 1) / std::max(span_, rows));
    const auto squareOf = [side](Cell cell) { return QRectF(cell.x * side, cell.y * side, side, side); };

    QPainter painter(this);
    painter.translate(QPoint(width() - 1 - columns * side, height() - 1 - rows * side) / 2);
    painter.setPen(fieldColours().fogEdge);
    painter.setBrush(fieldColours().plains);
    painter.drawRect(0, 0, columns * side, rows * side);
    const auto drawOn = [&](const war::CellSet& cells, const QString& art) {
        for (const Cell cell : cells)
            art_.draw(painter, art, squareOf(cell));
    };
    for (const war::Terrain terrain : war::kTerrains)
        drawOn(map.ground[terrain], Words::of(terrain).art.drawing);
    drawOn(map.layout.villages, villageArt(std::nullopt));
    for (const Seat seat : kSeats)
        drawOn(map.layout.baseOf(seat), baseArt(armyOf(seat, Seat::First)));
    if (!setup_.scenario)
        return;
    for (const war::Goal& goal : setup_.scenario->sides.first.goals) {
        for (const Cell cell : goal.cells)
            paintGoalFrame(painter, squareOf(cell), Army::Own);
    }
    for (const war::StartingUnit& unit : setup_.scenario->sides.first.units)
        drawOn({unit.cell}, unitArt(unit.type, Army::Own));
}

} // namespace gridfire::ui::war_view
