#include "puzzle/play/match.h"

namespace gridfire::puzzle {

View::View(Match& match) : SeatView(match, Seat::First), match_(match) {}

Match::Match(const storage::Record& record)
    : control::Match(record), marks_(body().marks()), progress_(progressOf(body().puzzle, marks_))
{
}

void Match::play(Move move)
{
    Marks marks = marks_;
    std::erase_if(move, [&](Decision each) {
        return !mayMark(body().puzzle, each.cell) || std::exchange(marks[each.cell], each.mark) == each.mark;
    });
    if (over() || move.empty() || record().moveCount() == storage::kMaxMoves)
        return;
    bodyAs<Body>().moves.push_back(std::move(move));
    undone_.clear();
    changeMoves();
}

void Match::goBackTo(int moves)
{
    if (over() || moves < 0 || moves >= record().moveCount())
        return;
    undone_.insert(undone_.end(), body().moves.rbegin(), body().moves.rend() - moves);
    bodyAs<Body>().keepMoves(moves);
    changeMoves();
}

void Match::redo()
{
    if (!canRedo())
        return;
    bodyAs<Body>().moves.push_back(std::move(undone_.back()));
    undone_.pop_back();
    changeMoves();
}

void Match::setBookmark(bool set)
{
    if (over())
        return;
    bodyAs<Body>().bookmark = set ? std::optional(record().moveCount()) : std::nullopt;
    touch();
    emit edited();
}

void Match::tick()
{
    constexpr int kSecondsPerSave = 5;
    if (!over() && body().seconds < kMostCounted && ++bodyAs<Body>().seconds % kSecondsPerSave == 0)
        touch();
}

void Match::countHint()
{
    if (over() || body().lesson)
        return;
    bodyAs<Body>().hints = std::min(body().hints + 1, kMostCounted);
    markAssisted();
    touch();
}

void Match::changeMoves()
{
    marks_ = body().marks();
    progress_ = progressOf(body().puzzle, marks_);
    if (over())
        bodyAs<Body>().bookmark.reset();
    touch();
    emit edited();
    emit moved();
}

} // namespace gridfire::puzzle
