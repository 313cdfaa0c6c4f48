#pragma once

#include <any>
#include <functional>
#include <stop_token>
#include <type_traits>
#include <utility>

namespace gridfire::control {

/// Something to work out on another thread, and what to do with the answer back on this one.
struct Task {
    using Work = std::function<std::any(const std::stop_token&)>;
    using Done = std::function<void(std::any)>;

    Work work; ///< Owns copies of all it reads.
    Done done;
};

/// Pairs `work(stop)` with a `done(answer)` that takes what it returns.
template <class Work, class Done>
Task makeTask(Work work, Done done)
{
    using Answer = std::invoke_result_t<Work, const std::stop_token&>;
    return {[work = std::move(work)](const std::stop_token& stop) { return std::any(work(stop)); },
            [done = std::move(done)](std::any answer) { done(std::any_cast<Answer>(std::move(answer))); }};
}

} // namespace gridfire::control
