// The fog of war, and the weather.

#include "ui/war/field/field_painter.h"

#include <QPainterPath>

namespace gridfire::ui::war_view {
namespace {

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
    const QPointF middle = kTile.center() + QPointF(step.x, step.y) * board::kCellSide / 2;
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

} // namespace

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

} // namespace gridfire::ui::war_view
