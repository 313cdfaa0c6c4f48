#include "ui/battleship/advice_bar.h"

#include "ui/battleship/waters/battleship_words.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace gridfire::ui::battleship_view {

AdviceBar::AdviceBar(control::BattleshipSeatView& match, std::shared_ptr<battleship::OddsCache> cache)
    : match_(match), advisor_(std::move(cache)),
      cost_(kit::makeLabel(tr("These mark the game as assisted:"), kit::TextRole::Muted)),
      odds_(kit::makeButton(tr("Show odds"), Qt::CTRL | Qt::Key_D))
{
    QPushButton* hint = kit::makeButton(tr("Hint"), Qt::CTRL | Qt::Key_I);
    odds_->setCheckable(true);
    cost_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    cost_->setFont(kit::scaledFont(font(), 0.9));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(cost_, 1);
    for (QPushButton* button : {hint, odds_}) {
        button->setFocusPolicy(Qt::TabFocus); // A click must not take the keyboard off the board.
        button->setAccessibleDescription(
            tr("Marks the game as assisted, which bars it from your best wins."));
        button->setToolTip(button->toolTip() + '\n' + button->accessibleDescription());
        row->addWidget(button);
    }
    connect(hint, &QPushButton::clicked, this, [this] { ask(match_.inControl().volleySize()); });
    connect(odds_, &QPushButton::toggled, this, [this] {
        advice_.odds.reset();
        odds_->setText(tr("Show odds"));
        askForOdds();
        emit changed();
    });
    connect(&advisor_, &control::Advisor::answered, this, &AdviceBar::take);
}

std::optional<battleship::Odds> AdviceBar::odds() const
{
    return odds_->isChecked() ? advice_.odds : std::nullopt;
}

std::vector<Cell> AdviceBar::hints() const
{
    std::vector<Cell> cells(advice_.hints.size());
    std::ranges::transform(advice_.hints, cells.begin(), &battleship::Hint::cell);
    return cells;
}

// Against a computer the old odds stay up until the new ones come, so that the sea does not flicker.
void AdviceBar::renew()
{
    advisor_.cancel();
    advice_.hints.clear();
    if (match_.sharesScreen() || match_.over())
        advice_.odds.reset();
    askForOdds();
}

void AdviceBar::askForOdds()
{
    if (odds_->isChecked())
        ask(0);
}

void AdviceBar::ask(int hintCount)
{
    if (match_.over())
        return;
    match_.markAssisted();
    advisor_.ask(match_.inControl().observation().enemyWaters, hintCount);
}

// The player's own marks are left alone.
QString AdviceBar::markHintedVolley()
{
    control::BattleshipSeatView& gunner = match_.inControl();
    if (!gunner.awaited() || !gunner.targets().empty())
        return tr("The diamonds show the rest of the volley.");
    for (const Cell cell : hints())
        gunner.toggleTarget(cell);
    return tr("The whole volley is marked for you.");
}

void AdviceBar::take(const control::Advice& advice)
{
    const bool wereExact = !advice_.odds || advice_.odds->exact;
    const bool sampled = advice.odds && !advice.odds->exact;
    advice_.odds = advice.odds;
    odds_->setText(sampled && odds_->isChecked() ? tr("Odds (sampled)") : tr("Show odds"));
    QStringList remarks;
    if (!advice.hints.empty()) {
        advice_.hints = advice.hints;
        remarks << BattleshipWords::explain(advice.hints.front());
        if (advice.hints.size() > 1)
            remarks << markHintedVolley();
        emit hinted(advice.hints.front().cell);
    }
    if (sampled && (!advice.hints.empty() || wereExact))
        remarks << tr("These odds are estimated from a sample.");
    emit changed();
    if (!remarks.isEmpty())
        emit remarked(remarks.join(' '));
}

} // namespace gridfire::ui::battleship_view
