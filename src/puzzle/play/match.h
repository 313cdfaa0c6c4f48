#pragma once

#include "control/match.h"
#include "control/seat_view.h"
#include "puzzle/record/body.h"
#include "puzzle/rules/progress.h"

namespace gridfire::puzzle {

class Match;

/// A puzzle's record hides nothing from its solver, so the view is just the way to the match.
class View : public control::SeatView {
public:
    explicit View(Match& match);

    Match& match() const { return match_; }

private:
    Match& match_;
};

/// A puzzle being solved. Once it is solved, nothing changes it.
class Match : public control::Match {
    Q_OBJECT

public:
    explicit Match(const storage::Record& record);

    const Body& body() const { return record().body.as<Body>(); }
    const Marks& marks() const { return marks_; }
    const Progress& progress() const { return progress_; }

    control::SeatView& viewOf(Seat /*seat*/) const override { return *view_; }
    bool awaits(Seat seat) const override { return seat == Seat::First && !over(); }
    bool over() const override { return progress_.solved; }
    bool underWay() const override { return !over() && !body().moves.empty(); }
    void surrender(Seat /*seat*/) override {}

    /// Leaves out the cells that are given, or so marked already.
    void play(Move move);
    /// Keeps only the first `moves`. redo() brings the others back, one by one.
    void goBackTo(int moves);
    bool canRedo() const { return !over() && !undone_.empty(); }
    void redo();
    void setBookmark(bool set);

    /// Counts a second. Only every few are worth a save.
    void tick();
    void countHint();

signals:
    /// The marks or the bookmark are different.
    void edited();
    /// Follows edited() if it was the marks.
    void moved();

private:
    void changeMoves();

    std::unique_ptr<View> view_ = std::make_unique<View>(*this);
    std::vector<Move> undone_;
    Marks marks_;
    Progress progress_;
};

} // namespace gridfire::puzzle
