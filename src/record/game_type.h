#pragma once

#include "record/occupant.h"

#include <QJsonObject>

#include <any>
#include <memory>

namespace gridfire::control {
class ComputerDriver;
class Match;
class NetworkRules;
struct ComputerContext;
} // namespace gridfire::control

namespace gridfire::storage {

class Field;
struct GameSummary;
struct Record;
class GameType;
/// Which game something belongs to.
using GameKind = const GameType*;

/// The part of a record that only its own game understands. It holds a value of any type that has a static
/// kind(), and is copied and compared as that value is.
class Body {
public:
    Body() = default;

    template <class Value, GameKind (*kindOf)() = &Value::kind>
    Body(Value value) // NOLINT(google-explicit-constructor)
        : kind_(kindOf()), value_(std::move(value)),
          equal_([](const Body& one, const Body& other) { return one.as<Value>() == other.as<Value>(); })
    {
    }

    GameKind kind() const { return kind_; }

    /// It must be of that game. The reference lasts until the body is assigned to.
    template <class Value>
    Value& as()
    {
        return std::any_cast<Value&>(value_);
    }

    template <class Value>
    const Value& as() const
    {
        return std::any_cast<const Value&>(value_);
    }

    friend bool operator==(const Body& one, const Body& other)
    {
        return one.kind_ == other.kind_ && (one.kind_ == nullptr || one.equal_(one, other));
    }

private:
    GameKind kind_ = nullptr;
    std::any value_;
    bool (*equal_)(const Body&, const Body&) = nullptr;
};

/// All that the code without widgets knows of a game. Each game has one constant of this type, which any
/// thread may use. A record that is handed to it is one of its own, with legal moves.
class GameType {
public:
    /// In records, file names and on the command line.
    virtual std::string_view name() const = 0;
    /// The weakest first.
    virtual std::vector<Level> levels() const = 0;
    /// Programs that play only in the arena.
    virtual std::vector<Level> plans() const { return {}; }
    /// Takes over from a friend or a plan, when a game is played on from its replay.
    virtual Level standIn() const { return levels().front(); }
    /// Whether it is a game for one. Its levels are then grades, and the second seat, which holds one, never
    /// moves.
    virtual bool solitary() const { return false; }

    // The record.

    /// Checks the body by replaying it. Throws ReadError.
    virtual Body read(const Field& record, const Seats& seats) const = 0;
    /// The keys that the game adds to a record.
    virtual QJsonObject write(const Record& record) const = 0;
    virtual bool needsSeed(const Field& /*record*/) const { return true; }

    virtual int moveCount(const Record& record) const = 0;
    /// Leaves only the first `moves`, and none of the plans that were made later.
    virtual void rewind(Record& record, int moves) const = 0;
    virtual bool isOver(const Record& record) const = 0;
    /// Whether `later` has the set-up of `earlier`, and all of its moves.
    virtual bool continues(const Record& later, const Record& earlier) const = 0;
    /// Fills in the rules and how the game went, as `person` would tell it.
    virtual void summarise(const Record& record, Seat person, GameSummary& summary) const = 0;

    /// True once either side has moved.
    virtual bool hasMoves(const Record& record) const { return moveCount(record) > 0; }
    /// How many of the last moves their player could still take back.
    virtual int undoableMoves(const Record& /*record*/) const { return 0; }
    /// Whether the new game `fresh` is `begun` all over again, so that its player would sooner go on with
    /// that.
    virtual bool restarts(const Record& /*fresh*/, const Record& /*begun*/) const { return false; }
    /// Whether the players are still choosing their secrets.
    virtual bool isSettingUp(const Record& /*record*/) const { return false; }
    /// False while a friend's secrets are still on the friend's computer alone.
    virtual bool holdsBothSides(const Record& /*record*/) const { return true; }
    /// Whether another game could have had the same GameSummary::secret.
    virtual bool mayRepeatSecret(const Record& /*record*/) const { return false; }
    /// Why a record that reads could never be played, in English. Empty if it can.
    virtual QString whyUnplayable(const Record& /*record*/) const { return {}; }

    // Play.

    virtual std::unique_ptr<control::Match> makeMatch(const Record& record) const = 0;
    /// For a seat of one of its own matches. The caller owns the driver. A solitary game needs none.
    virtual control::ComputerDriver* makeComputer(control::Match& /*match*/, Seat /*seat*/,
                                                  const control::ComputerContext& /*context*/) const
    {
        return nullptr;
    }
    /// Null for a game that cannot be played over a network.
    virtual const control::NetworkRules* networkRules() const { return nullptr; }

protected:
    ~GameType() = default;
};

} // namespace gridfire::storage
