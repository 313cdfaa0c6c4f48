#include "ui/war/panel/footnote.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/badge.h"

#include <QBoxLayout>
#include <QLabel>

namespace gridfire::ui::war_view {

Footnote::Footnote(const opponents::Profile& opponent, QWidget* parent)
    : QWidget(parent), badge_(new opponents::Badge(opponent)), text_(kit::makeLabel({}))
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
