#pragma once

#include <utility>
#include <variant>

namespace gridfire {

/// A value, or the reason there is none. The two types must differ.
template <class T, class Error>
class [[nodiscard]] Result {
public:
    // Implicit, so that a function returns either one as it is.
    Result(T value) : content_(std::in_place_index<0>, std::move(value)) {}     // NOLINT(*-explicit-*)
    Result(Error error) : content_(std::in_place_index<1>, std::move(error)) {} // NOLINT(*-explicit-*)

    bool ok() const { return content_.index() == 0; }
    explicit operator bool() const { return ok(); }

    T& operator*() & { return std::get<0>(content_); }
    const T& operator*() const& { return std::get<0>(content_); }
    T operator*() && { return std::get<0>(std::move(content_)); }
    T* operator->() { return &std::get<0>(content_); }
    const T* operator->() const { return &std::get<0>(content_); }

    const Error& error() const { return std::get<1>(content_); }

private:
    std::variant<T, Error> content_;
};

} // namespace gridfire
