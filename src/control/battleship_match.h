#pragma once

#include "battleship/ai/odds_cache.h"
#include "control/habit_source.h"
#include "control/match.h"
#include "control/starter.h"

#include <memory>

namespace gridfire::control {

struct BattleshipOptions {
    battleship::Rules rules = battleship::russianRules();
    battleship::Level level = battleship::Level::Captain;
    Starter starter = Starter::Toss;
    std::optional<Seed> seed; ///< Nothing for a fresh one.
};

/// A game with every ship still in the dock. The fleet must fit.
storage::Record newRecord(const BattleshipOptions& options);

/// A game of Battleship: first both sides lay out their fleets, the computer on its worker, then they fire.
class BattleshipMatch : public Match {
    Q_OBJECT

public:
    /// With no habit source, the admiral plays as if it had never met the person.
    BattleshipMatch(const storage::Record& record, std::shared_ptr<battleship::OddsCache> cache,
                    HabitSource habits);

    const battleship::Rules& rules() const { return body_.rules; }
    Seat seat() const { return viewingSeat(seats_); }

    std::optional<battleship::Level> enemyLevel() const { return levelAt(opponentOf(seat())); }

    bool placing() const { return !game_; }
    const battleship::Draft& draft() const { return body_.fleets[seat()]; }
    /// Ignored unless it is legal and the battle has not begun.
    void setDraft(const battleship::Draft& draft);
    /// Needs the person's whole fleet. The battle begins as soon as the computer's is ready too.
    void beginBattle();

    /// Only once the battle has begun.
    battleship::Observation observation() const { return game_->observe(seat()); }
    std::optional<battleship::Refusal> fire(Cell cell);
    const battleship::Notes& notes() const { return body_.notes[seat()]; }
    void setNote(Cell cell, std::optional<battleship::Note> note);

    /// The digest of the enemy's fleet, once it is laid out; the rest of the commitment when the game is
    /// over.
    std::optional<storage::Commitment> commitment() const;
    /// Nothing until the game is over.
    std::optional<battleship::Fleet> enemyFleet() const;

    const std::shared_ptr<battleship::OddsCache>& oddsCache() const { return cache_; }
    /// For the person's random layouts, so that they too repeat with the game's seed.
    Seed personSeed() const { return Random(header_.seed, "person").nextSeed(); }
    void markAssisted();

    storage::Record record() const override { return {header_, body_, seats_}; }
    bool over() const override { return game_ && game_->over(); }
    bool underWay() const override { return game_ && !game_->over(); }
    void surrender() override;
    bool computerToMove() const override;
    Task computerMove() override;
    bool computerWaitsForBeat() const override { return !placing(); }

signals:
    void draftChanged();
    void enemyFleetReady();
    void battleBegan();
    void eventOccurred(const gridfire::battleship::Event& event);

private:
    std::optional<Seat> computerYetToPlace() const;
    Task placeComputerFleet(Seat computer);
    Task fireComputerShot(Seat computer);
    void beginIfReady();
    std::optional<battleship::Refusal> play(const battleship::Move& move);
    void touch();

    std::optional<battleship::Level> levelAt(Seat each) const
    {
        return storage::skillOf<battleship::Level>(seats_[each]);
    }

    storage::Header header_;
    storage::Seats seats_;
    storage::BattleshipBody body_;
    std::optional<battleship::Game> game_;
    std::shared_ptr<battleship::OddsCache> cache_;
    HabitSource habits_;
    bool personReady_ = false;
};

} // namespace gridfire::control
