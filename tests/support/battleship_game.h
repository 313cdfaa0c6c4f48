#pragma once

#include "battleship/ai/shooter.h"
#include "battleship/rules/battle.h"

#include <cassert>

// Battleship without a record or a match.
namespace gridfire::battleship {

/// A volley of one.
inline std::optional<Cell> chooseShot(Level level, const HitMap& map, Seed seed, const Habits& habits,
                                      OddsCache& cache, const std::stop_token& stop = {})
{
    const Volley volley = chooseVolley(level, map, 1, seed, habits, cache, stop);
    return volley.empty() ? std::nullopt : std::optional(volley.front());
}

/// The volleys of a game in which each shot was answered before the next was called.
inline std::vector<Volley> oneAtATime(const HitMap& map)
{
    std::vector<Volley> volleys;
    volleys.reserve(map.shots().size());
    for (const Shot& shot : map.shots())
        volleys.push_back({shot.cell});
    return volleys;
}

/// The answer to each cell in turn, so that the shot that completes a ship sinks it.
inline std::vector<Shot> answerVolley(const Fleet& fleet, HitMap map, const Volley& volley)
{
    std::vector<Shot> shots;
    for (const Cell cell : volley)
        map.record(shots.emplace_back(answerShot(fleet, map, cell)));
    return shots;
}

struct Setup {
    Rules rules;
    Seat starter = Seat::First;
    PerSeat<Fleet> fleets;

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// A Battle with both fleets at hand to answer for themselves.
class Game : private Battle {
public:
    explicit Game(Setup setup) : Battle(setup.rules, setup.starter), setup_(std::move(setup))
    {
        assert(!checkFleet(setup_.rules, setup_.fleets.first) &&
               !checkFleet(setup_.rules, setup_.fleets.second));
    }

    /// A refused move changes nothing.
    Result<Event, Refusal> apply(const Move& move)
    {
        if (const auto refusal = check(move))
            return *refusal;
        record({move.seat,
                answerVolley(setup_.fleets[opponentOf(move.seat)], hitMapOf(move.seat), move.targets)});
        return events().back();
    }

    using Battle::events;
    using Battle::hitMapOf;
    using Battle::over;
    using Battle::toMove;
    using Battle::volleySize;
    using Battle::winner;

    const Battle& battle() const { return *this; }
    const Setup& setup() const { return setup_; }
    Observation observe(Seat seat) const { return Battle::observe(seat, setup_.fleets[seat]); }

    std::vector<Move> moves() const
    {
        std::vector<Move> played;
        played.reserve(events().size());
        for (const Event& event : events())
            played.push_back({event.seat, event.targets()});
        return played;
    }

private:
    Setup setup_;
};

} // namespace gridfire::battleship
