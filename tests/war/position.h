#pragma once

#include "common/text.h"
#include "war/rules/game.h"
#include "war/rules/notation.h"
#include "war/rules/variant.h"

#include <cctype>
#include <initializer_list>
#include <stdexcept>
#include <string>

namespace gridfire::war {

inline constexpr Seat kUs = Seat::First;
inline constexpr Seat kThem = Seat::Second;

inline Cell at(std::string_view name)
{
    return parseCell(name).value();
}

inline CellSet cells(std::string_view names)
{
    CellSet set;
    for (const std::string_view name : splitWords(names))
        set.insert(at(name));
    return set;
}

inline PerUnitType<int> countOf(std::initializer_list<UnitType> units)
{
    PerUnitType<int> counts;
    for (const UnitType type : units)
        ++counts[type];
    return counts;
}

/// The top-left part of a map, the rest being plains: a terrain's letter, a unit's for
/// ours, or the same in lower case for theirs. It is our turn, with no extras, and nothing is explored yet.
inline State unexplored(std::initializer_list<std::string_view> rows, const Rules& rules = kStandardRules)
{
    State state;
    state.rules = rules;
    for (const Seat seat : kSeats)
        state.sides[seat].baseHp = rules.baseHp;
    state.extras = Extras::none();
    state.toMove = kUs;
    Cell cell;
    for (const std::string_view row : rows) {
        for (const std::string_view symbol : splitWords(row)) {
            for (const Terrain terrain : kTerrains) {
                if (symbol[0] == kTerrainTable[terrain].letter)
                    state.map.set(cell, terrain);
            }
            for (const UnitType type : kUnitTypes) {
                if (std::toupper(symbol[0]) == kUnitTable[type].letter)
                    state.raise(symbol[0] == kUnitTable[type].letter ? kUs : kThem, type, cell);
            }
            ++cell.x;
        }
        cell = {0, cell.y + 1};
    }
    return state;
}

/// The same, with the whole map explored by both sides.
inline State explored(std::initializer_list<std::string_view> rows, const Rules& rules = kStandardRules)
{
    State state = unexplored(rows, rules);
    for (const Seat seat : kSeats)
        state.sides[seat].knowledge.chart = {state.map.layout.cells(), state.map};
    return state;
}

inline Game gameOf(std::initializer_list<std::string_view> rows)
{
    return Game::fromPosition(explored(rows));
}

/// Makes moves separated by commas, each of which must be legal.
inline Events play(Game& game, std::string_view moves)
{
    Events all;
    for (const std::string_view text : splitWords(moves, ",")) {
        const auto events = game.apply(parseMove(text).value());
        if (!events)
            throw std::logic_error(std::string(text) + ": " + std::string(describe(events.error())));
        all.append(*events);
    }
    return all;
}

/// Why the move would be refused. The game is left as it is.
inline std::optional<Refusal> refusalOf(Game game, std::string_view move)
{
    const auto events = game.apply(parseMove(move).value());
    return events ? std::nullopt : std::optional(events.error());
}

/// The true HP of either side's unit on a cell, or 0.
inline int hpAt(const Game& game, std::string_view name)
{
    for (const Seat seat : kSeats) {
        if (const Unit* unit = findAt(game.state().sides[seat].units, at(name)))
            return unit->hp;
    }
    return 0;
}

inline CellSet enemiesSeen(const Game& game, Seat seat = kUs)
{
    return cellsOf(game.observe(seat).enemies);
}

template <class Event>
std::vector<Event> only(const SeenEvents& events)
{
    std::vector<Event> found;
    for (const SeenEvent& event : events) {
        if (const auto* wanted = std::get_if<Event>(&event))
            found.push_back(*wanted);
    }
    return found;
}

} // namespace gridfire::war
