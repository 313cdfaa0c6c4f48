#include "ui/battleship/fleet_preview.h"

#include "ui/battleship/waters/ship_class.h"

#include <QPainter>

namespace gridfire::ui::battleship_view {

FleetPreview::FleetPreview(QWidget* parent) : QWidget(parent)
{
    setFixedSize(176, 176);
}

void FleetPreview::present(const battleship::Rules& rules, const std::optional<battleship::Fleet>& fleet)
{
    rules_ = rules;
    fleet_ = fleet;
    update();
}

void FleetPreview::paintEvent(QPaintEvent* /*event*/)
{
    const kit::Theme& theme = kit::currentTheme();
    const auto [columns, rows] = rules_.board;
    const qreal cell = (width() - 1.0) / std::max(columns, rows);
    const QRectF sea(0, 0, columns, rows);

    QPainter painter(this);
    painter.translate((width() - 1 - columns * cell) / 2, (height() - 1 - rows * cell) / 2);
    painter.scale(cell, cell);
    painter.fillRect(sea, theme.shallowSea);
    painter.setPen(QPen(theme.gridLine, 0));
    for (int x = 0; x <= columns; ++x)
        painter.drawLine(QLineF(x, 0, x, rows));
    for (int y = 0; y <= rows; ++y)
        painter.drawLine(QLineF(0, y, columns, y));
    if (fleet_) {
        paintShips(painter);
        return;
    }
    painter.fillRect(sea, kit::withAlpha(theme.window, 0.7));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.danger, 5 / cell, Qt::SolidLine, Qt::RoundCap));
    const qreal arm = 16 / cell;
    for (const qreal slope : {-arm, arm})
        painter.drawLine(sea.center() - QPointF(arm, slope), sea.center() + QPointF(arm, slope));
}

void FleetPreview::paintShips(QPainter& painter) const
{
    int slot = 0;
    for (const battleship::Ship& ship : *fleet_) {
        const auto cells = ship.cells();
        painter.save();
        painter.translate(cells.front().x + 0.5, cells.front().y + 0.5);
        painter.rotate(cells.back().y > cells.front().y ? 90 : 0);
        art_.draw(painter, shipArt(shipClassOf(rules_, slot++)), QRectF(-0.5, -0.5, ship.length, 1));
        painter.restore();
    }
}

} // namespace gridfire::ui::battleship_view
