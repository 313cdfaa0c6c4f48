#pragma once

#include "record/record.h"

#include <QCborArray>

namespace gridfire::storage {

/// What a player chooses of a game's rules. Only that game can read the numbers.
struct Ruleset {
    GameKind kind = nullptr;
    std::vector<int> numbers;

    friend bool operator==(const Ruleset&, const Ruleset&) = default;
};

/// The two people of a game with no computer in it, by seat.
using Pair = PerSeat<QString>;

/// Whoever was played over a network, known by name alone.
struct Friend {
    QString name;

    friend bool operator==(const Friend&, const Friend&) = default;
};

/// A level of the computer, the two people who played each other, or a friend at another computer.
using Opponent = std::variant<Level, Pair, Friend>;

enum class Verdict { Won, Lost, Unfinished };

/// All that the history view, the statistics and a learning opponent need of a game. It is told from the
/// person's side or, between two people, from the first seat's.
struct GameSummary {
    QString path;
    QStringList copies; ///< Other files of the history that hold this game, or a part of it.
    Header header;      ///< Without the seats' and the luck's own seeds.
    Ruleset rules;
    Opponent opponent = Friend{};
    Verdict verdict = Verdict::Unfinished;
    bool surrendered = false; ///< By either side.
    bool personMoved = false; ///< False if only the computer, or nobody, has made a move.
    int moves = 0;            ///< Of both sides.
    /// In the game's own measure, such as the person's shots. Less is better.
    int length = 0;
    bool cutShort = false; ///< Its length says nothing about skill.
    bool scenario = false; ///< It was set up by hand, and is left out of the statistics.
    QString secret;        ///< What the computer hid from the person, if it is the same all through the game.
    QCborArray details;    ///< Whatever else its game keeps of it.

    GameKind kind() const { return rules.kind; }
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
