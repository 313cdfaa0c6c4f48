#include "ui/battleship/waters/fleet_tally.h"

#include "ui/battleship/waters/sea_painter.h"
#include "ui/kit/widgets/widgets.h"

namespace gridfire::ui::battleship_view {
namespace {

constexpr int kSmallestBlock = 8;

/// The last block of a ship is pointed, which sets it apart from the next ship's first.
QPolygonF bowOf(const QRectF& block)
{
    const qreal shoulder = block.right() - 0.25 * block.width();
    return {block.topLeft(),
            {shoulder, block.top()},
            {block.right() + 0.15 * block.width(), block.center().y()},
            {shoulder, block.bottom()},
            block.bottomLeft()};
}

/// Whole is a plain block, damaged a crossed one, and sunk a hollow one: shapes, and not only colours.
void drawBlocks(QPainter& painter, const TalliedShip& ship, const QRect& berth)
{
    const kit::Theme& theme = kit::currentTheme();
    const qreal side = berth.height();
    for (int deck = 0; deck < std::ssize(ship.damage); ++deck) {
        const QRectF block(berth.left() + deck * side + 0.5, berth.top() + 0.5, side - 2, side - 2);
        const QColor colour = ship.sunk           ? kit::withAlpha(theme.mutedText, 0.55)
                              : ship.damage[deck] ? theme.danger
                                                  : theme.accent;
        const bool last = deck + 1 == std::ssize(ship.damage);
        kit::drawPolygon(painter, last ? bowOf(block) : block, ship.sunk ? QBrush() : colour, colour);
        if (ship.damage[deck] && !ship.sunk)
            drawCross(painter, block - (QMarginsF() + side / 4), kit::roundPen(theme.onAccent, side / 8));
    }
    if (ship.sunk) {
        const qreal middle = berth.top() + (side - 1) / 2;
        painter.setPen(QPen(theme.danger, 1.6));
        painter.drawLine(QLineF(berth.left(), middle, berth.right(), middle));
    }
}

} // namespace

std::vector<TalliedShip> tallyOf(const WatersPicture& picture)
{
    std::vector<TalliedShip> ships;
    for (ShipsOfClass& group : shipsByClass(picture.shots.rules())) {
        const auto isSunk = [&](int slot) { return picture.shots.wrecks()[slot].has_value(); };
        std::ranges::stable_sort(group.members, {}, isSunk);
        for (const int slot : group.members) {
            std::vector<bool> damage(group.length);
            for (int deck = 0; picture.fleet && deck < group.length; ++deck) {
                const battleship::Ship& ship = (*picture.fleet)[slot];
                damage[deck] =
                    picture.shots.marks()[ship.origin + ship.step() * deck] == battleship::Mark::Hit;
            }
            ships.push_back({group.name, isSunk(slot), damage});
        }
    }
    return ships;
}

FleetTally::FleetTally(const battleship::Rules& rules, QWidget* parent)
    : QWidget(parent), ships_(tallyOf({battleship::HitMap(rules)}))
{
}

QString FleetTally::describe(const WatersPicture& picture)
{
    QStringList lines;
    for (const ShipsOfClass& group : shipsByClass(picture.shots.rules())) {
        const auto afloat =
            std::ranges::count_if(group.members, [&](int slot) { return !picture.shots.wrecks()[slot]; });
        lines.append(tr("%1, length %2: %3 of %4 afloat")
                         .arg(group.name, QString::number(group.length), QString::number(afloat),
                              QString::number(group.members.size())));
    }
    for (const TalliedShip& ship : tallyOf(picture)) {
        if (const auto hits = std::count(ship.damage.begin(), ship.damage.end(), true); hits > 0)
            lines.append(tr("%1: %n hit(s) taken", nullptr, static_cast<int>(hits)).arg(ship.name));
    }
    return lines.join("; ");
}

void FleetTally::showLosses(const WatersPicture& picture)
{
    if (const auto ships = tallyOf(picture); std::exchange(ships_, ships) != ships)
        update();
}

QString FleetTally::heading() const
{
    //: Ships: "7 of 10 afloat".
    return tr("%1 of %2 afloat")
        .arg(QString::number(std::ranges::count(ships_, false, &TalliedShip::sunk)),
             QString::number(ships_.size()));
}

// Blocks shrink to keep the fleet on one line, and only then does it wrap.
std::vector<QRect> FleetTally::berths(int width) const
{
    int halfBlocks = -1;
    for (const TalliedShip& ship : ships_)
        halfBlocks += 2 * static_cast<int>(ship.damage.size()) + 1;
    const int block = std::max(kSmallestBlock, std::min(2 * width / halfBlocks, fontMetrics().height()));

    std::vector<QRect> places;
    QPoint next(0, fontMetrics().height() + 3);
    for (const TalliedShip& ship : ships_) {
        const QSize size(block * static_cast<int>(ship.damage.size()), block);
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + block + block / 2};
        places.emplace_back(next, size);
        next.rx() += size.width() + block / 2;
    }
    return places;
}

QSize FleetTally::minimumSizeHint() const
{
    return {kSmallestBlock * battleship::kMaxShipLength, fontMetrics().height()};
}

int FleetTally::heightForWidth(int width) const
{
    const int oneLine = 2 * fontMetrics().height() + 3;
    return std::max(oneLine, berths(width).back().bottom() + 1);
}

void FleetTally::paintEvent(QPaintEvent* /*event*/)
{
    kit::SmoothPainter painter(this);
    painter.setFont(kit::scaledFont(font(), 1, QFont::Bold));
    painter.setPen(kit::currentTheme().text);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, heading());
    const std::vector<QRect> places = berths(width());
    for (std::size_t index = 0; index < places.size(); ++index)
        drawBlocks(painter, ships_[index], places[index]);
}

} // namespace gridfire::ui::battleship_view
