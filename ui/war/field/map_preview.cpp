#include "ui/war/field/map_preview.h"

#include "ui/war/field/field_colours.h"
#include "ui/war/words/war_names.h"
#include "war/map_generator.h"

#include <QPainter>

namespace gridfire::ui::war_view {
namespace {

constexpr int kPreviewCell = 13;

} // namespace

MapPreview::MapPreview(QWidget* parent) : QWidget(parent)
{
    const int side = war::kMapSides.back() * kPreviewCell + 1;
    setFixedSize(side, side);
}

void MapPreview::present(const war::Map& map)
{
    map_ = map;
    update();
}

void MapPreview::paintEvent(QPaintEvent* /*event*/)
{
    const FieldColours& colours = fieldColours();
    const war::Layout& layout = map_.layout;
    const QRect whole(0, 0, layout.size.width * kPreviewCell, layout.size.height * kPreviewCell);
    const auto squareOf = [](Cell cell) {
        return QRectF(cell.x * kPreviewCell, cell.y * kPreviewCell, kPreviewCell, kPreviewCell);
    };

    QPainter painter(this);
    painter.translate((width() - 1 - whole.width()) / 2, (height() - 1 - whole.height()) / 2);
    painter.setPen(colours.fogEdge);
    painter.setBrush(colours.plains);
    painter.drawRect(whole);
    for (const Cell cell : map_.forests)
        art_.draw(painter, "war/forest", squareOf(cell));
    for (const Cell cell : map_.mountains)
        art_.draw(painter, "war/mountain", squareOf(cell));
    for (const Cell cell : layout.villages)
        art_.draw(painter, villageArt(std::nullopt), squareOf(cell));
    for (const Seat seat : kSeats)
        art_.draw(painter, baseArt(armyOf(seat, Seat::First)), squareOf(layout.bases[seat]));
}

} // namespace gridfire::ui::war_view
