#include "ui/war/panel/summary.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/war/panel/army_chart.h"
#include "ui/war/words/war_names.h"

#include <QGridLayout>
#include <QLabel>

namespace gridfire::ui::war_view {
namespace {

QLayout* makeTallyTable(const war::Tally& tally, const war::Rules& rules)
{
    std::vector types(war::kUnitTypes.begin(), war::kUnitTypes.end());
    std::erase_if(types, [&rules](war::UnitType type) { return !rules.has(type); });
    //: Column headings: how many units of each type you had, you lost, and the enemy lost. Short.
    const std::array columns{std::pair(WarSummary::tr("Fielded"), tally.built),
                             std::pair(WarSummary::tr("Lost"), tally.lost),
                             std::pair(WarSummary::tr("Enemy\nlost"), tally.destroyed)};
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

WarSummary::WarSummary(const war::Observation& view, const std::vector<PerSeat<int>>& armyValues,
                       const People& people, QWidget* parent)
    : kit::Card(parent)
{
    const bool won = view.outcome->winner == view.seat;
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(10, 8, 10, 8);
    const QString verdict =
        won ? tr("Won in %n round(s)", nullptr, view.round) : tr("Lost in %n round(s)", nullptr, view.round);
    QLabel* heading =
        kit::makeLabel(people ? (*people)[view.seat] + " · " + verdict : verdict, kit::TextRole::Heading);
    heading->setWordWrap(true);
    rows->addWidget(heading);
    rows->addLayout(makeTallyTable(view.tally, view.rules));
    auto* chart = new ArmyChart;
    chart->present(armyValues, view.seat, people);
    rows->addWidget(chart, 1);
}

} // namespace gridfire::ui::war_view
