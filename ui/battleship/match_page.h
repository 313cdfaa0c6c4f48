#pragma once

#include "control/battleship_match.h"
#include "ui/kit/page.h"
#include "ui/kit/preferences.h"

class QHBoxLayout;
class QVBoxLayout;

namespace gridfire::ui {

class StatusLine;

/// The page for the stage that the match is at: placing or battle.
Page* makeBattleshipPage(control::BattleshipMatch& match, Preferences& preferences);

/// What the two stages have in common: the status above, the seal below, and a side panel that begins with
/// the rules, so that nobody has to open a menu for them.
class MatchPage : public Page {
    Q_OBJECT

protected:
    explicit MatchPage(control::BattleshipMatch& match);

    control::BattleshipMatch& match() const { return match_; }
    StatusLine& status() const { return *status_; }
    QHBoxLayout& boards() const { return *boards_; }
    QVBoxLayout& side() const { return *side_; }
    QHBoxLayout& footer() const { return *footer_; }
    /// The rules in a sentence or two.
    QWidget& reminder() const { return *reminder_; }

    /// Tab goes through these in order, and the first has the focus to begin with.
    void setFocusChain(std::vector<QWidget*> widgets);

private:
    control::BattleshipMatch& match_;
    StatusLine* status_;
    QHBoxLayout* boards_;
    QVBoxLayout* side_;
    QHBoxLayout* footer_;
    QWidget* seal_;
    QWidget* reminder_ = nullptr;
};

} // namespace gridfire::ui
