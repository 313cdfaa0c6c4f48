#pragma once

#include "battleship/play/battleship_seat_view.h"
#include "ui/kit/widgets/page.h"
#include "ui/kit/widgets/status_line.h"

#include <QBoxLayout>
#include <QShortcut>

namespace gridfire::ui::battleship_view {

/// What placing and battle have in common: the status above, the seal below, and a side panel that begins
/// with the opponent and the rules, so that nobody has to open a menu for them.
class MatchPage : public kit::Page {
protected:
    explicit MatchPage(control::BattleshipSeatView& view);

    control::BattleshipSeatView& seatView() const { return view_; }
    QString nameOf(Seat seat) const;
    kit::StatusLine& status() const { return *status_; }
    /// The row that the status begins.
    QBoxLayout& header() const { return *header_; }
    QBoxLayout& boards() const { return *boards_; }
    QBoxLayout& side() const { return *side_; }
    QBoxLayout& footer() const { return *footer_; }

    /// Tab goes through these in order, and the first has the focus to begin with.
    void setFocusChain(std::vector<QWidget*> widgets);
    /// A click and Ctrl+Return both call `commit`. The keys work with the button disabled too, to say why.
    QShortcut* connectMainButton(QPushButton& button, const std::function<void()>& commit);

private:
    control::BattleshipSeatView& view_;
    kit::StatusLine* status_ = new kit::StatusLine;
    QWidget* seal_;
    QBoxLayout* header_ = new QHBoxLayout;
    QBoxLayout* boards_ = new QHBoxLayout;
    QBoxLayout* side_ = new QVBoxLayout;
    QBoxLayout* footer_ = new QHBoxLayout;
};

} // namespace gridfire::ui::battleship_view
