#include "ui/battleship/battle_table.h"

namespace gridfire::ui::battleship_view {
namespace {

constexpr int kTableGap = 14;

} // namespace

BattleTable::BattleTable(const battleship::Rules& rules, Seat first, bool even) : first_(first), even_(even)
{
    waters_[first] = new WatersPanel(rules, WatersPanel::Side::Own, this);
    waters_[opponentOf(first)] = new WatersPanel(rules, WatersPanel::Side::Enemy, this);
    waters_.first->scene().takeTurnsWith(waters_.second->scene());
}

bool BattleTable::shellsInFlight() const
{
    return waters_.first->scene().shellsInFlight() || waters_.second->scene().shellsInFlight();
}

void BattleTable::landShells() const
{
    for (const Seat owner : {opponentOf(first_), first_})
        waters_[owner]->scene().landShells();
}

std::size_t BattleTable::landedOf(const std::vector<battleship::Event>& events) const
{
    PerSeat<std::size_t> fired{};
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Seat shooter = events[index].seat;
        const WatersScene& scene = waters_[opponentOf(shooter)]->scene();
        fired[shooter] += events[index].shots.size();
        if (scene.shellsInFlight() && fired[shooter] > scene.seen().shots.shots().size())
            return index;
    }
    return events.size();
}

QSize BattleTable::minimumSizeHint() const
{
    const QSize one = waters_.first->minimumSizeHint();
    return {2 * one.width() + kTableGap, one.height()};
}

void BattleTable::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr qreal kTargetShare = 0.58;
    WatersPanel& lesser = watersOf(first_);
    WatersPanel& greater = watersOf(opponentOf(first_));
    const qreal share = even_ ? 0.5 : kTargetShare;
    const QSize room = size() - QSize(kTableGap, kTableGap);
    const QSize rest = room - lesser.minimumSizeHint();
    const QSize beside = greater.sizeWithin({std::min(qRound(share * room.width()), rest.width()), height()});
    const QSize below = greater.sizeWithin({width(), std::min(qRound(share * room.height()), rest.height())});

    if (below.width() > beside.width()) {
        const QSize small =
            even_ ? below : lesser.sizeWithin({below.width(), room.height() - below.height()});
        const int top = (room.height() - below.height() - small.height()) / 2;
        lesser.setGeometry({QPoint((width() - small.width()) / 2, top), small});
        greater.setGeometry({QPoint((width() - below.width()) / 2, top + small.height() + kTableGap), below});
    } else {
        const QSize small =
            even_ ? beside : lesser.sizeWithin({room.width() - beside.width(), beside.height()});
        const int spare = (room.width() - beside.width() - small.width()) / 3;
        const int top = (height() - beside.height()) / 2;
        lesser.setGeometry({QPoint(spare, top), small});
        greater.setGeometry({QPoint(2 * spare + small.width() + kTableGap, top), beside});
    }
}

} // namespace gridfire::ui::battleship_view
