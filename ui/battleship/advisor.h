#pragma once

#include "battleship/ai/hint.h"
#include "battleship/ai/odds.h"
#include "battleship/play/battleship_seat_view.h"
#include "control/background_job.h"

#include <memory>

namespace gridfire::ui::battleship_view {

/// Hints and odds for whoever is to fire, from that person's own hit map. Using it marks the game as
/// assisted.
class Advisor : public QObject {
    Q_OBJECT

public:
    Advisor(control::BattleshipSeatView& view, std::shared_ptr<battleship::OddsCache> cache);

    /// Nothing unless they are switched on.
    std::optional<battleship::Odds> odds() const { return oddsWanted_ ? odds_ : std::nullopt; }
    bool showsSampledOdds() const { return oddsWanted_ && sampled_; }
    /// The likeliest first.
    const std::vector<Cell>& hints() const { return hints_; }

    void askForHint();
    void showOdds(bool wanted);
    /// To be called when the hit map that the advice was for has changed, or is no longer the mover's.
    void renew();

signals:
    void changed();
    void hinted(gridfire::Cell best);
    void remarked(const QString& remark);

private:
    struct Advice {
        std::optional<battleship::Odds> odds;
        std::vector<battleship::Hint> hints;
    };

    void ask(int hintCount);
    void take(const Advice& advice);
    /// Says what it did.
    QString markHintedVolley();

    control::BattleshipSeatView& view_;
    std::shared_ptr<battleship::OddsCache> cache_;
    control::BackgroundJob job_;
    std::optional<battleship::Odds> odds_;
    std::vector<Cell> hints_;
    bool oddsWanted_ = false;
    bool sampled_ = false;
};

} // namespace gridfire::ui::battleship_view
