#include "ui/war/panel/summary.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"

#include <QLabel>

namespace gridfire::ui::war_view {
namespace {

QLayout* makeTallyTable(const war::Tally& tally, const war::Rules& rules)
{
    std::vector types(war::kUnitTypes.begin(), war::kUnitTypes.end());
    std::erase_if(types, [&rules](war::UnitType type) { return !rules.has(type); });
    //: Column headings: how many units of each type you had, you lost, and the enemy lost. Short.
    const std::array columns{std::pair(ArmyChart::tr("Fielded"), tally.built),
                             std::pair(ArmyChart::tr("Lost"), tally.lost),
                             std::pair(ArmyChart::tr("Enemy\nlost"), tally.destroyed)};
    auto* table = new QGridLayout;
    table->setVerticalSpacing(2);
    for (const war::UnitType type : types)
        table->addWidget(kit::makeLabel(unitName(type)), 1 + static_cast<int>(type), 0);
    int column = 1;
    for (const auto& [heading, counts] : columns) {
        table->addWidget(kit::makeLabel(heading, kit::TextRole::Muted), 0, column,
                         Qt::AlignRight | Qt::AlignBottom);
        for (const war::UnitType type : types) {
            QLabel* count = kit::makeLabel(QString::number(counts[type]));
            count->setAccessibleName(
                QStringList{unitName(type), heading.simplified(), count->text()}.join(", "));
            table->addWidget(count, 1 + static_cast<int>(type), column, Qt::AlignRight);
        }
        ++column;
    }
    return table;
}

} // namespace

void ArmyChart::present(const std::vector<PerSeat<int>>& valueByRound, Seat viewer, const People& people)
{
    Series own{people ? (*people)[viewer] : tr("Your army")};
    Series enemy{people ? (*people)[opponentOf(viewer)] : tr("Enemy army")};
    for (const PerSeat<int>& values : valueByRound) {
        own.values.push_back(values[viewer]);
        enemy.values.push_back(values[opponentOf(viewer)]);
    }
    setSeries({own, enemy});
}

QWidget* makeSummary(const war::Observation& view, const std::vector<PerSeat<int>>& armyValues,
                     const People& people)
{
    const QString verdict = view.outcome->winner == view.seat
                                ? ArmyChart::tr("Won in %n round(s)", nullptr, view.round)
                                : ArmyChart::tr("Lost in %n round(s)", nullptr, view.round);
    QLabel* heading =
        kit::makeLabel(people ? (*people)[view.seat] + " · " + verdict : verdict, kit::TextRole::Heading);
    heading->setWordWrap(true);
    auto* chart = new ArmyChart;
    chart->present(armyValues, view.seat, people);
    auto* card = new kit::Card;
    card->setLayout(kit::makeColumn({heading, makeTallyTable(view.tally, view.rules), {chart, 1}},
                                    {.margins = QMargins(10, 8, 10, 8)}));
    return card;
}

} // namespace gridfire::ui::war_view
