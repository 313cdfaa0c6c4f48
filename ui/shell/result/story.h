#pragma once

#include "storage/statistics/standings.h"
#include "ui/opponents/profile.h"
#include "ui/shell/result/retrospect.h"

#include <optional>
#include <vector>

namespace gridfire::ui::result {

/// A figure of the card.
struct Fact {
    QString name;
    QString value;
    QString note;
};

/// A turning point of a war, in a sentence.
struct Lesson {
    QString text;
    int position = 0; ///< In the replay.
};

/// All that the result card says. Its first side is the person's or, of two people, the first seat's.
struct Story {
    bool celebrated = false; ///< Someone at this screen has won.
    QString headline;
    QString sentence;
    QString honour;  ///< A new best, or a level beaten for the first time.
    QString caveat;  ///< Why there can be no honour.
    QString verdict; ///< On the other side's play, in a network game.
    bool foul = false;
    PerSeat<opponents::Profile> sides;
    Seat winner = Seat::First;
    PerSeat<int> score; ///< Of this game and the rematches that led to it.
    std::vector<Fact> facts;
    Seat pupil = Seat::First; ///< The seat that the lessons call "you": the person's or, of two, the loser's.
    QString lessonsHeading;
    std::vector<Lesson> lessons;
    bool scenario = false; ///< It has a medal in place of a score, and a campaign in place of other rules.
    storage::Medal medal = storage::Medal::None;
    std::optional<int> nextMission;
    /// The level above after a win, and the one below after a loss.
    std::optional<storage::Opponent> suggested;
};

/// Where a rematch stands. Over a network it takes both sides.
enum class Rematch { Open, Never, NotNow, Asked, Offered };

/// What is worked out on other threads while the card is already on show.
struct Findings {
    std::optional<storage::Standings> standings;
    /// By seat: the chances taken, as a share of the best on offer. Battleship only.
    std::optional<PerSeat<double>> skill;
};

/// `game` is the look back on `record`.
Story tellStory(const storage::Record& record, const Retrospect& game, const Findings& findings);

} // namespace gridfire::ui::result
