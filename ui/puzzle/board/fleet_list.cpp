#include "ui/puzzle/board/fleet_list.h"

#include "ui/board/board_scene.h"
#include "ui/kit/theme/art.h"
#include "ui/puzzle/board/shapes.h"

namespace gridfire::ui::puzzle_view {

FleetList::FleetList(std::vector<int> fleet) : fleet_(std::move(fleet)), found_(fleet_.size())
{
    setAccessibleName(tr("Fleet"));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void FleetList::setProgress(const puzzle::Progress& progress)
{
    found_ = progress.found;
    QStringList missing;
    for (std::size_t ship = 0; ship < fleet_.size(); ++ship) {
        if (!found_[ship])
            missing << QString::number(fleet_[ship]);
    }
    setAccessibleDescription(missing.isEmpty() ? tr("Every ship is found.")
                                               : tr("Lengths still to find: %1").arg(missing.join(", ")));
    update();
}

// The ships flow in rows, and shrink until those take no more than six lines of text, or a third of the
// width.
std::vector<QRectF> FleetList::berths(int width) const
{
    const int line = fontMetrics().height();
    for (int side = std::max(1, std::min(width / 11, width / fleet_.front()));; --side) {
        std::vector<QRectF> places;
        QPoint next;
        for (const int length : fleet_) {
            // Ships of one length start a row of their own, unless they all fit in this one.
            const bool firstOfLength = places.empty() || fleet_[places.size() - 1] != length;
            const auto together = firstOfLength ? std::ranges::count(fleet_, length) : 1;
            if (next.x() > 0 && next.x() + together * (length * side + side / 3) - side / 3 > width)
                next = {0, next.y() + side + side / 5};
            places.emplace_back(next, QSize(length * side, side));
            next.rx() += length * side + side / 3;
        }
        if (side == 1 || places.back().bottom() <= std::max(6 * line, width / 3))
            return places;
    }
}

int FleetList::heightForWidth(int width) const
{
    return qRound(berths(width).back().bottom());
}

void FleetList::paintEvent(QPaintEvent* /*event*/)
{
    const kit::Theme& theme = kit::currentTheme();
    const std::vector<QRectF> places = berths(width());
    kit::SmoothPainter painter(this);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const puzzle::Ship ship{.length = fleet_[index]};
        painter.save();
        painter.translate(places[index].topLeft());
        painter.scale(places[index].height() / board::kCellSide, places[index].height() / board::kCellSide);
        painter.setOpacity(found_[index] ? 0.22 : 1);
        // A tile for each cell, so that the length can be counted.
        for (const Cell cell : ship.cells())
            painter.fillRect(board::cellRect(cell).adjusted(1, 0, -1, 0),
                             theme.onPaper() ? theme.gridLine : theme.shallowSea);
        drawShip(painter, art_, ship);
        if (found_[index]) {
            painter.setOpacity(1);
            painter.setPen(kit::roundPen(theme.success, 5));
            painter.drawPolyline(QPolygonF{{-10, 0}, {-3, 8}, {10, -8}}.translated(rectOf(ship).center()));
        }
        painter.restore();
    }
}

} // namespace gridfire::ui::puzzle_view
