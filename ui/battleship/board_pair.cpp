#include "ui/battleship/board_pair.h"

namespace gridfire::ui::battleship_view {
namespace {

constexpr int kPairGap = 14;

} // namespace

BoardPair::BoardPair(const battleship::Rules& rules, Seat first, bool even) : first_(first), even_(even)
{
    waters_[first] = new WatersPanel(rules, WatersPanel::Side::Own, this);
    waters_[opponentOf(first)] = new WatersPanel(rules, WatersPanel::Side::Enemy, this);
}

QSize BoardPair::minimumSizeHint() const
{
    const QSize one = waters_.first->minimumSizeHint();
    return {2 * one.width() + kPairGap, one.height()};
}

void BoardPair::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr qreal kTargetShare = 0.58;
    WatersPanel& lesser = watersOf(first_);
    WatersPanel& greater = watersOf(opponentOf(first_));
    const qreal share = even_ ? 0.5 : kTargetShare;
    const QSize room = size() - QSize(kPairGap, kPairGap);
    const QSize rest = room - lesser.minimumSizeHint();
    const QSize beside = greater.sizeWithin({std::min(qRound(share * room.width()), rest.width()), height()});
    const QSize below = greater.sizeWithin({width(), std::min(qRound(share * room.height()), rest.height())});

    if (below.width() > beside.width()) {
        const QSize small =
            even_ ? below : lesser.sizeWithin({below.width(), room.height() - below.height()});
        const int top = (room.height() - below.height() - small.height()) / 2;
        lesser.setGeometry({QPoint((width() - small.width()) / 2, top), small});
        greater.setGeometry({QPoint((width() - below.width()) / 2, top + small.height() + kPairGap), below});
    } else {
        const QSize small =
            even_ ? beside : lesser.sizeWithin({room.width() - beside.width(), beside.height()});
        const int spare = (room.width() - beside.width() - small.width()) / 3;
        const int top = (height() - beside.height()) / 2;
        lesser.setGeometry({QPoint(spare, top), small});
        greater.setGeometry({QPoint(2 * spare + small.width() + kPairGap, top), beside});
    }
}

} // namespace gridfire::ui::battleship_view
