#pragma once

#include <any>
#include <utility>

namespace gridfire::storage {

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

    /// Null if it is of another game.
    template <class Value>
    const Value* find() const
    {
        return std::any_cast<Value>(&value_);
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

} // namespace gridfire::storage
