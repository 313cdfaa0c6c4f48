#pragma once

#include "common/seat.h"

#include <QString>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace gridfire::storage {

inline constexpr int kMaxNameLength = 40;

struct Person {
    QString name; ///< Plain text on one line. Empty where there is nobody else to tell them from.

    friend bool operator==(const Person&, const Person&) = default;
};

/// How the computer plays: a value of one of a game's enums, held by name. The game declares namesOf() for
/// such an enum. No two games share a name.
struct Level {
    std::string_view name;

    template <class Enum>
    requires requires(Enum level) { namesOf(level); }
    Level(Enum level) : name(namesOf(level)[level]) {} // NOLINT(google-explicit-constructor)

    /// Nothing if it is of another enum.
    template <class Enum>
    std::optional<Enum> as() const
    {
        return namesOf(Enum()).parse(name);
    }

    friend bool operator==(const Level&, const Level&) = default;
};

template <class Enum>
std::vector<Level> allLevels()
{
    const auto values = namesOf(Enum()).values();
    return {values.begin(), values.end()};
}

/// Ignores case and surrounding blanks.
std::optional<Level> parseLevel(const std::vector<Level>& levels, std::string_view name);
/// "cadet, sailor, captain", for an error message.
std::string listLevels(const std::vector<Level>& levels);

struct Computer {
    Level skill;

    friend bool operator==(const Computer&, const Computer&) = default;
};

/// Whoever sits at the other end of a network link.
struct Remote {
    QString name;          ///< Plain text on one line. Empty until they have taken the seat.
    bool computer = false; ///< By their own word, a program plays there.

    friend bool operator==(const Remote&, const Remote&) = default;
};

/// Who plays a seat.
using Occupant = std::variant<Person, Computer, Remote>;
using Seats = PerSeat<Occupant>;

inline bool isPerson(const Occupant& occupant)
{
    return std::holds_alternative<Person>(occupant);
}

inline bool isComputer(const Occupant& occupant)
{
    return std::holds_alternative<Computer>(occupant);
}

inline bool isRemote(const Occupant& occupant)
{
    return std::holds_alternative<Remote>(occupant);
}

/// Nothing unless the game is played over a network.
inline std::optional<Seat> remoteSeat(const Seats& seats)
{
    if (isRemote(seats.first))
        return Seat::First;
    return isRemote(seats.second) ? std::optional(Seat::Second) : std::nullopt;
}

/// Whether no person plays either seat, here or elsewhere.
inline bool betweenPrograms(const Seats& seats)
{
    const auto isProgram = [](const Occupant& occupant) {
        return isComputer(occupant) || (isRemote(occupant) && std::get<Remote>(occupant).computer);
    };
    return isProgram(seats.first) && isProgram(seats.second);
}

/// Two people at this computer.
inline bool betweenPeople(const Seats& seats)
{
    return isPerson(seats.first) && isPerson(seats.second);
}

/// Both names, if the game is between people.
inline std::optional<PerSeat<QString>> namesOfPeople(const Seats& seats)
{
    if (!betweenPeople(seats))
        return std::nullopt;
    return PerSeat<QString>{std::get<Person>(seats.first).name, std::get<Person>(seats.second).name};
}

/// The seat that a game is told from: the one at this computer, the one person's, or else the first.
inline Seat viewingSeat(const Seats& seats)
{
    if (const auto remote = remoteSeat(seats))
        return opponentOf(*remote);
    return !isPerson(seats.first) && isPerson(seats.second) ? Seat::Second : Seat::First;
}

/// Nothing for a person, or for a computer with another kind of skill.
template <class Skill>
std::optional<Skill> skillOf(const Occupant& occupant)
{
    const auto* computer = std::get_if<Computer>(&occupant);
    return computer != nullptr ? computer->skill.as<Skill>() : std::nullopt;
}

/// A person in the first seat, against that level.
inline Seats personAgainst(Level level)
{
    return {Person{}, Computer{level}};
}

/// Empty for the computer.
QString nameOf(const Occupant& occupant);

/// Without control characters or runs of spaces.
QString plainName(QString name);

/// "person", "remote", "remote-computer", or the name of the level or plan, as records and the command line
/// write it.
std::string_view keywordOf(const Occupant& occupant);

} // namespace gridfire::storage
