#include "ui/war/presenter/ended_orders.h"

#include "ui/board/cell_names.h"

#include <QCoreApplication>
#include <QStringList>

#include <map>

namespace gridfire::ui::war_view {
namespace {

struct EndedOrderWords {
    Q_DECLARE_TR_FUNCTIONS(EndedOrderWords)

public:
    static QString sentenceFor(control::OrderEnd why)
    {
        switch (why) {
        //: Why standing orders have ended. %1 is the cells of one or more units: "E5, F6".
        case control::OrderEnd::Arrived: return tr("Arrived: %1.");
        case control::OrderEnd::DestinationTaken: return tr("March ended, the destination is taken: %1.");
        case control::OrderEnd::NoWay: return tr("March ended, no way is known: %1.");
        case control::OrderEnd::HeldUp: return tr("March ended, held up for a whole turn: %1.");
        case control::OrderEnd::EnemyNear: return tr("March ended, the enemy is near: %1.");
        }
        return {};
    }
};

} // namespace

QString describeEndedOrders(const control::EndedOrders& ended)
{
    std::map<control::OrderEnd, QStringList> units;
    for (const control::EndedOrder& order : ended)
        units[order.why] << board::cellName(order.unit);
    QStringList sentences;
    for (const auto& [why, cells] : units)
        sentences << EndedOrderWords::sentenceFor(why).arg(cells.join(", "));
    return sentences.join(' ');
}

} // namespace gridfire::ui::war_view
