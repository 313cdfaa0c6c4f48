#include "ui/war/panel/tips.h"

#include "ui/board/names/cell_names.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace gridfire::ui::war_view {
namespace {

struct Tip {
    bool applies;
    QString text;
};

/// The most pressing first. A tip's place here is its bit in the setting.
std::array<Tip, 6> tipsFor(const war::Observation& view)
{
    const bool contact = !view.enemies.empty();
    const bool fought = view.tally.destroyed != war::PerUnitType<int>();
    return {{
        {view.round == 1 && view.units.empty(),
         TipCard::tr("Destroy the enemy base at %1 to win. First build an army: a tank, artillery and two "
                     "soldiers make a good start.")
             .arg(board::cellName(view.enemyBase()))},
        {view.round == 1,
         TipCard::tr(
             "Build all you want, then click a unit and a destination. Send it far, and it marches on "
             "each time you end your turn.")},
        {contact && !fought,
         TipCard::tr("To attack, click a unit and then a target. Make all your moves first, and gang up: a "
                     "wounded enemy hits as hard as a fresh one.")},
        {view.extras.centre && view.round <= 4,
         TipCard::tr("Each unit inside the gold square earns you %n resource(s) a round. Get there first.",
                     nullptr, war::kCentreIncome)},
        {view.round <= 9,
         TipCard::tr("Artillery wins battles, so save up for it and keep tanks and soldiers in front of it. "
                     "Forests hide units until a tank crushes them; mountains block fire.")},
        {contact && view.round <= 14,
         TipCard::tr("Point at an enemy to see where it can strike next turn. Once its army is beaten, "
                     "march on the base.")},
    }};
}

} // namespace

TipCard::TipCard(kit::Preferences& preferences, QWidget* parent)
    : kit::Card(parent), preferences_(preferences), text_(kit::makeLabel({}))
{
    auto* close = new QToolButton;
    close->setText(QChar(u'×'));
    close->setAccessibleName(tr("Dismiss this tip"));
    close->setToolTip(close->accessibleName());
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QToolButton::clicked, this, [this] { dismiss(shown_); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 3, 5);
    row->setSpacing(0);
    row->addWidget(text_, 1);
    row->addWidget(close, 0, Qt::AlignTop);
}

void TipCard::present(const war::Observation& view)
{
    if (view.outcome && view.outcome->ending == war::Ending::BaseDestroyed)
        dismiss(kDismissedTipsSetting.most);
    const int dismissed = preferences_.get(kDismissedTipsSetting);
    int bit = 1;
    for (const Tip& tip : tipsFor(view)) {
        if (tip.applies && !view.outcome && (dismissed & bit) == 0) {
            shown_ = bit;
            text_->setText(tip.text);
            show();
            return;
        }
        bit <<= 1;
    }
    hide();
}

void TipCard::dismiss(int tips)
{
    const int dismissed = preferences_.get(kDismissedTipsSetting);
    if ((dismissed | tips) != dismissed)
        preferences_.set(kDismissedTipsSetting, dismissed | tips);
}

void TipCard::paintEvent(QPaintEvent* /*event*/)
{
    constexpr QRgb kAmber = 0xe8a410;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(kAmber));
    painter.setBrush(kit::blend(kit::currentTheme().panel, kAmber, 0.16));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace gridfire::ui::war_view
