#include "ui/battleship/advisor.h"

#include "ui/battleship/waters/battleship_words.h"

namespace gridfire::ui::battleship_view {

Advisor::Advisor(control::BattleshipSeatView& view, std::shared_ptr<battleship::OddsCache> cache)
    : view_(view), cache_(std::move(cache))
{
}

void Advisor::askForHint()
{
    ask(view_.inControl().volleySize());
}

void Advisor::showOdds(bool wanted)
{
    oddsWanted_ = wanted;
    odds_.reset();
    sampled_ = false;
    if (wanted)
        ask(0);
    emit changed();
}

// Against a computer the old odds stay up until the new ones come, so that the sea does not flicker.
void Advisor::renew()
{
    job_.cancel();
    hints_.clear();
    if (view_.sharesScreen() || view_.over())
        odds_.reset();
    if (oddsWanted_)
        ask(0);
}

void Advisor::ask(int hintCount)
{
    if (view_.over() || !view_.requestAssistance())
        return;
    job_.run(
        [map = view_.inControl().observation().enemyWaters, hintCount,
         cache = cache_](const std::stop_token& stop) {
            Advice advice{battleship::computeOdds(map, *cache, stop), {}};
            if (advice.odds && hintCount > 0)
                advice.hints = battleship::hintsFor(map, *advice.odds, hintCount);
            return advice;
        },
        [this](const Advice& advice) { take(advice); });
}

void Advisor::take(const Advice& advice)
{
    const bool wereExact = !odds_ || odds_->exact;
    odds_ = advice.odds;
    sampled_ = odds_ && !odds_->exact;
    QStringList remarks;
    if (!advice.hints.empty()) {
        hints_.resize(advice.hints.size());
        std::ranges::transform(advice.hints, hints_.begin(), &battleship::Hint::cell);
        remarks << BattleshipWords::explain(advice.hints.front());
        if (hints_.size() > 1)
            remarks << markHintedVolley();
        emit hinted(hints_.front());
    }
    if (sampled_ && (!advice.hints.empty() || wereExact))
        remarks << tr("These odds are estimated from a sample.");
    emit changed();
    if (!remarks.isEmpty())
        emit remarked(remarks.join(' '));
}

// The player's own marks are left alone.
QString Advisor::markHintedVolley()
{
    control::BattleshipSeatView& shooter = view_.inControl();
    if (!shooter.awaited() || !shooter.targets().empty())
        return tr("The diamonds show the rest of the volley.");
    for (const Cell cell : hints_)
        shooter.toggleTarget(cell);
    return tr("The whole volley is marked for you.");
}

} // namespace gridfire::ui::battleship_view
