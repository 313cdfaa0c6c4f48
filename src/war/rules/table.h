#pragma once

#include <array>
#include <concepts>
#include <numeric>
#include <tuple>

namespace gridfire::war {

/// A value for each enumerator of `Key`, in their order. A list that is too short does not compile.
template <class Key, class Value, std::size_t Size = static_cast<std::size_t>(Key::Count)>
class Table {
public:
    constexpr Table() : values_{} {}
    template <std::convertible_to<Value>... Values>
    // NOLINTNEXTLINE(google-explicit-constructor): a row writes a table as a plain list.
    requires(sizeof...(Values) == Size) constexpr Table(const Values&... values) : values_{values...} {}

    static constexpr Table filledWith(const Value& value)
    {
        Table table;
        table.values_.fill(value);
        return table;
    }

    constexpr Value& operator[](Key key) { return values_[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values_[static_cast<std::size_t>(key)]; }
    constexpr const std::array<Value, Size>& values() const { return values_; }
    constexpr Value sum() const { return std::accumulate(values_.begin(), values_.end(), Value()); }

    /// One field of every row.
    template <class Field, class Row>
    constexpr Table<Key, Field, Size> column(Field Row::*field) const
    {
        return std::apply([field](const auto&... rows) { return Table<Key, Field, Size>(rows.*field...); },
                          values_);
    }

    bool operator==(const Table&) const = default;

private:
    std::array<Value, Size> values_;
};

/// The default of a field that every row must give. It is never defined, so a constexpr row that leaves the
/// field out does not compile.
template <class Field>
Field required();

} // namespace gridfire::war
