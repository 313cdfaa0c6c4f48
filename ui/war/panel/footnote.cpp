#include "ui/war/panel/footnote.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/badge.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>

namespace gridfire::ui::war_view {

namespace {

/// Beside the End turn button, a person's bare name would read as that of the one to move.
opponents::Profile facing(opponents::Profile opponent)
{
    if (opponent.difficulty.isEmpty())
        opponent.name = QCoreApplication::translate("Footnote", "Against %1").arg(opponent.name);
    return opponent;
}

} // namespace

Footnote::Footnote(const opponents::Profile& opponent, QWidget* parent)
    : kit::Card(parent), badge_(new opponents::Badge(facing(opponent))), unit_(new UnitCard),
      text_(kit::makeLabel({}))
{
    constexpr int kLines = 3;
    constexpr QMargins kMargins(10, 4, 8, 4);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    column->addWidget(unit_);
    column->addWidget(text_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kMargins);
    row->addWidget(badge_, 2);
    row->addLayout(column, 1);
    row->addStrut(unit_->sizeHint().height() + kLines * fontMetrics().lineSpacing() + kLines);
}

void Footnote::present(const std::optional<UnitFacts>& unit, const QString& inspection, const QString& map)
{
    const bool idle = inspection.isEmpty();
    badge_->setVisible(idle);
    unit_->present(idle ? std::nullopt : unit);
    text_->setText(idle ? map : inspection);
    text_->setAlignment(idle ? Qt::AlignRight | Qt::AlignVCenter : Qt::AlignLeft | Qt::AlignVCenter);
    text_->setForegroundRole(idle ? QPalette::PlaceholderText : QPalette::WindowText);
}

} // namespace gridfire::ui::war_view
