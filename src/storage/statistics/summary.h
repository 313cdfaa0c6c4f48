#pragma once

#include "record/record.h"
#include "war/rules/variant.h"

#include <variant>

namespace gridfire::storage {

/// In the order of GameKind.
using Ruleset = std::variant<battleship::Rules, war::Variant>;

/// The two people of a game with no computer in it, by seat.
using Pair = PerSeat<QString>;

/// Whoever was played over a network, known by name alone.
struct Friend {
    QString name;

    friend bool operator==(const Friend&, const Friend&) = default;
};

/// A level of the computer, the two people who played each other, or a friend at another computer.
using Opponent = std::variant<battleship::Level, war::Level, Pair, Friend>;

enum class Verdict { Won, Lost, Unfinished };

struct ScenarioSummary {
    Texts title;
    std::optional<int> mission;
    Medal medal = Medal::None; ///< None for an assisted game, and between two people.

    friend bool operator==(const ScenarioSummary&, const ScenarioSummary&) = default;
};

/// All that the history view, the statistics and the admiral need of a game. It is told from the person's
/// side or, between two people, from the first seat's.
struct GameSummary {
    QString path;
    QStringList copies; ///< Other files of the history that hold this game, or a part of it.
    Header header;      ///< Without the seats' and the luck's own seeds.
    Ruleset rules;
    Opponent opponent;
    Verdict verdict = Verdict::Unfinished;
    bool surrendered = false; ///< By either side.
    bool personMoved = false; ///< False if only the computer, or nobody, has made a move.
    int moves = 0;            ///< Of both sides.
    /// The rounds of a war, or the person's shots. Between two people: the winner's, or else the most of
    /// either.
    int length = 0;
    std::optional<ScenarioSummary> scenario; ///< Such a game is left out of the statistics.

    // Only of a battle against the computer, once it has begun.
    battleship::Fleet fleet;
    battleship::Fleet enemyFleet;
    std::vector<Cell> shots;

    GameKind kind() const { return static_cast<GameKind>(rules.index()); }
    bool finished() const { return verdict != Verdict::Unfinished; }
    /// Null unless two people shared this computer.
    const Pair* pair() const { return std::get_if<Pair>(&opponent); }
    /// Null unless it was played over a network.
    const Friend* remoteFriend() const { return std::get_if<Friend>(&opponent); }
    bool againstComputer() const { return pair() == nullptr && remoteFriend() == nullptr; }

    friend bool operator==(const GameSummary&, const GameSummary&) = default;
};

/// The computer's levels in that game, the weakest first.
std::vector<Opponent> levelsOf(GameKind kind);

/// Nothing for a game with no person in it. The path is left empty.
std::optional<GameSummary> summarise(const Record& record);

} // namespace gridfire::storage
