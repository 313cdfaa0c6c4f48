#include "ui/battleship/result_table.h"

#include "ui/kit/widgets/percent.h"
#include "ui/kit/widgets/widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace gridfire::ui::battleship_view {

ResultTable::ResultTable(const battleship::Observation& view, QWidget* parent) : QWidget(parent)
{
    const auto figures = [](const QString& side, const battleship::HitMap& map) {
        const auto shots = static_cast<int>(map.shots().size());
        return QStringList{side, QString::number(shots), QString::number(map.hitCount()),
                           shots == 0 ? "–" : kit::percentText(static_cast<double>(map.hitCount()) / shots)};
    };
    const QList<QStringList> columns{{QString(), tr("Shots"), tr("Hits"), tr("Accuracy")},
                                     figures(tr("You"), view.enemyWaters),
                                     figures(tr("Enemy"), view.ownWaters)};

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 4);
    grid->setVerticalSpacing(2);
    for (int column = 0; column < columns.size(); ++column) {
        for (int row = 0; row < columns[column].size(); ++row) {
            QLabel* label = kit::makeLabel(
                columns[column][row], row == 0 || column == 0 ? kit::TextRole::Muted : kit::TextRole::Body);
            label->setWordWrap(false);
            grid->addWidget(label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
    }
}

} // namespace gridfire::ui::battleship_view
