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
    : QWidget(parent), badge_(new opponents::Badge(facing(opponent))), text_(kit::makeLabel({}))
{
    constexpr int kLines = 3;
    text_->setMinimumHeight(kLines * fontMetrics().lineSpacing() + 2);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 4, 0);
    row->addWidget(badge_, 2);
    row->addWidget(text_, 1);
}

void Footnote::present(const QString& inspection, const QString& map)
{
    const bool idle = inspection.isEmpty();
    badge_->setVisible(idle);
    text_->setText(idle ? map : inspection);
    text_->setAlignment(idle ? Qt::AlignRight | Qt::AlignVCenter : Qt::AlignLeft | Qt::AlignTop);
    text_->setForegroundRole(idle ? QPalette::PlaceholderText : QPalette::WindowText);
}

} // namespace gridfire::ui::war_view
