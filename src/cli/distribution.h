#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>

namespace gridfire::cli {

/// How often each whole number occurred. No figure depends on the order in which they were added, so threads
/// may finish in any order. All figures are 0 while it is empty.
class Distribution {
public:
    void add(std::int64_t value);
    /// In nanoseconds, cut to three digits so that millions of them take little room.
    void add(std::chrono::nanoseconds time);

    std::int64_t count() const { return count_; }
    std::int64_t min() const { return counts_.empty() ? 0 : counts_.begin()->first; }
    std::int64_t max() const { return counts_.empty() ? 0 : counts_.rbegin()->first; }
    double mean() const;
    double standardError() const;
    /// Halfway between the middle two of an even count.
    double median() const;
    /// The least value that `percent` of them do not exceed.
    std::int64_t percentile(int percent) const;

    /// About twenty lines of bars.
    std::string histogram() const;

private:
    /// Counted from 0, in rising order.
    std::int64_t valueAt(std::int64_t rank) const;

    std::map<std::int64_t, std::int64_t> counts_;
    std::int64_t count_ = 0;
};

} // namespace gridfire::cli
