#pragma once

#include "battleship/ai/placement.h"
#include "battleship/ai/shooter.h"
#include "common/text.h"
#include "support/battleship_game.h"

namespace gridfire::battleship {

inline Cell cellNamed(std::string_view name)
{
    return parseCell(name).value();
}

inline std::vector<Cell> cellsNamed(std::string_view names)
{
    std::vector<Cell> cells;
    for (const std::string_view name : splitWords(names))
        cells.push_back(cellNamed(name));
    return cells;
}

/// What is known of `fleet` ("A1h3 C5v2") after `shots` ("A1 B7").
inline HitMap afterShots(const Rules& rules, std::string_view fleet, std::string_view shots)
{
    HitMap map(rules);
    for (const std::string_view name : splitWords(shots))
        map.record(answerShot(parseFleet(fleet).value(), map, cellNamed(name)));
    return map;
}

/// Lets `level` shoot at `fleet` until it is sunk, or `mostShots` are fired.
inline HitMap playOut(Level level, const Rules& rules, const Fleet& fleet, Seed seed, OddsCache& cache,
                      const Habits& habits = {}, int mostShots = kMaxBoardSide * kMaxBoardSide)
{
    HitMap map(rules);
    while (!map.allSunk() && std::ssize(map.shots()) < mostShots)
        map.record(answerShot(fleet, map, chooseShot(level, map, seed, habits, cache).value()));
    return map;
}

struct VolleyGame {
    HitMap map; ///< Without the shots beside a fresh wreck, or after the winning one.
    std::vector<Volley> volleys;
};

/// Lets `level` shoot at `fleet`, `size` shots at a time, until it is sunk.
inline VolleyGame playVolleys(Level level, const Rules& rules, const Fleet& fleet, int size, Seed seed,
                              OddsCache& cache)
{
    VolleyGame game{HitMap(rules)};
    while (!game.map.allSunk()) {
        for (const Cell cell :
             game.volleys.emplace_back(chooseVolley(level, game.map, size, seed, {}, cache))) {
            if (game.map.isOpen(cell) && !game.map.allSunk())
                game.map.record(answerShot(fleet, game.map, cell));
        }
    }
    return game;
}

inline Fleet uniformFleet(const Rules& rules, int number)
{
    return placeFleet(Level::Cadet, rules, static_cast<Seed>(number)).value();
}

/// A stop token on which a stop has been requested.
inline std::stop_token stopped()
{
    std::stop_source source;
    source.request_stop();
    return source.get_token();
}

} // namespace gridfire::battleship
