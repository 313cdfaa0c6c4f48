#pragma once

#include "puzzle/rules/puzzle.h"
#include "storage/statistics/summary.h"

#include <QDate>

namespace gridfire::puzzle {

/// Where the clock and the count of hints stop.
inline constexpr int kMostCounted = 1'000'000;

/// The solution is no part of it: a record gives nothing away.
struct Body {
    Puzzle puzzle;
    QDate day; ///< Of a daily puzzle, or of the one that a lesson leads on to. Otherwise null.
    bool lesson = false;
    std::vector<Move> moves;
    std::optional<int> bookmark; ///< The number of moves that it goes back to.
    int seconds = 0;
    int hints = 0;

    Marks marks() const { return marksAfter(puzzle, moves); }
    /// The marks at the bookmark. Empty if there is none.
    Marks bookmarked() const
    {
        return bookmark ? marksAfter(puzzle, std::span(moves).first(*bookmark)) : Marks();
    }
    void keepMoves(int count);

    static storage::GameKind kind();

    friend bool operator==(const Body&, const Body&) = default;
};

storage::Record newRecord(Body body, Grade grade, Seed seed = {});
storage::Record dailyRecord(QDate day);
storage::Record lessonRecord(QDate day = {});

Kind kindOf(const storage::Record& record);
std::chrono::year_month_day toChrono(QDate day);

} // namespace gridfire::puzzle
