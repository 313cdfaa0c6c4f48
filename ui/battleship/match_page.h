#pragma once

#include "battleship/ai/odds_cache.h"
#include "battleship/play/battleship_seat_view.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/page.h"

class QHBoxLayout;
class QVBoxLayout;

namespace gridfire::ui::kit {
class StatusLine;
} // namespace gridfire::ui::kit

namespace gridfire::ui::battleship_view {

class FairPlayBadge;

/// The page for the stage that the match is at: placing or battle.
kit::Page* makeBattleshipPage(control::BattleshipSeatView& view, kit::Preferences& preferences,
                              std::shared_ptr<battleship::OddsCache> cache);

/// What the two stages have in common: the status above, the seal below, and a side panel that begins with
/// the opponent and the rules, so that nobody has to open a menu for them.
class MatchPage : public kit::Page {
    Q_OBJECT

protected:
    explicit MatchPage(control::BattleshipSeatView& view);

    control::BattleshipSeatView& seatView() const { return view_; }
    kit::StatusLine& status() const { return *status_; }
    /// The row that the status begins.
    QHBoxLayout& header() const { return *header_; }
    QHBoxLayout& boards() const { return *boards_; }
    QVBoxLayout& side() const { return *side_; }
    QHBoxLayout& footer() const { return *footer_; }

    /// Tab goes through these in order, and the first has the focus to begin with.
    void setFocusChain(std::vector<QWidget*> widgets);

private:
    control::BattleshipSeatView& view_;
    kit::StatusLine* status_;
    QHBoxLayout* header_;
    QHBoxLayout* boards_;
    QVBoxLayout* side_;
    QHBoxLayout* footer_;
    FairPlayBadge* seal_;
    QWidget* panel_;
};

} // namespace gridfire::ui::battleship_view
