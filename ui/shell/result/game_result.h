#pragma once

#include "control/computer_driver.h"
#include "storage/statistics/statistics.h"
#include "ui/opponents/profile.h"

#include <stop_token>

namespace gridfire::ui::shell {
class MainWindow;
} // namespace gridfire::ui::shell

namespace gridfire::ui::result {

/// A line of the card: "Best win: 41 shots".
struct Fact {
    QString name;
    QString value; ///< Empty leaves the line out.
    QString note;
    bool aside = false; ///< The note is no unit, and goes in brackets.
};

/// The value of a Fact that is still being worked out.
inline constexpr QChar kPendingValue = u'…';

/// A moment of the game, in a sentence.
struct Lesson {
    QString text;
    int position = 0; ///< In the replay.
};

/// A button of the card that a game adds.
struct Action {
    QString text;
    std::function<void(shell::MainWindow&)> run;
    QString done; ///< What the button says afterwards, if the card stays.
};

/// All that the result card says. Its first *side* is the person's or, of two people, the first seat's.
struct GameResult {
    using FactFinder = std::function<std::vector<Fact>(const std::stop_token&)>;

    storage::GameSummary summary;
    PerSeat<opponents::Profile> sides;
    PerSeat<Seat> seats;       ///< By side.
    Seat winner = Seat::First; ///< A side.
    bool celebrated = false;   ///< Someone at this screen has won.
    PerSeat<int> score;        ///< Of this game and the rematches that led to it.
    /// The level above after a win, and the one below after a loss.
    std::optional<storage::Opponent> suggested;

    QString headline;
    QString sentence;
    QString honour;  ///< A new best, or a level beaten for the first time.
    QString caveat;  ///< Why there can be no honour.
    QString verdict; ///< On the other side's play, in a network game.
    bool foul = false;

    std::vector<Fact> facts;
    /// Makes what works the same facts out in full, on another thread, if some are pending.
    std::function<FactFinder(control::Caches&)> findFacts;

    Seat pupil = Seat::First; ///< The seat that the lessons call "you".
    QString lessonsHeading;
    std::vector<Lesson> lessons;

    QString emblem; ///< For kit::Art. A scenario has one in place of a score.
    /// The days in a row, where those count and not the wins.
    std::function<int(const storage::Standings&)> streak;
    QString again;                ///< In place of "Rematch".
    std::optional<Action> next;   ///< It comes before Rematch.
    std::optional<Action> others; ///< It takes the place of "Other rules".

    bool betweenPeople() const { return summary.pair() != nullptr; }
    bool keepsScore() const { return !summary.scenario && !summary.kind()->solitary(); }
    bool isYou(Seat side) const { return !betweenPeople() && side == Seat::First; }
};

/// Nothing for a game with no person in it. It replays the game, which may be more than a frame's work, so
/// any thread may call it.
std::optional<GameResult> resultOf(const storage::Record& finished);

/// Adds what may come only after the end: the verdict on a friend's play, and the player's standings.
GameResult withLatest(GameResult result, const storage::Record& record,
                      const std::optional<storage::Standings>& standings);

} // namespace gridfire::ui::result
