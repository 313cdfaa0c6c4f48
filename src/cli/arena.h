#pragma once

#include "cli/options.h"

#include <chrono>
#include <map>

namespace gridfire::cli {

/// How often each whole number occurred. No figure depends on the order in which they were added, so threads
/// may finish in any order. All figures are 0 while it is empty.
class Distribution {
public:
    void add(std::int64_t value);
    /// In nanoseconds, cut to three digits so that millions of them take little room.
    void add(std::chrono::nanoseconds time);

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

/// What the arenas share: their common options, the threads, the saving and the form of the report.
class Arena {
public:
    /// `own` with the common options added.
    static Syntax syntax(Syntax own);

    Arena(const Options& options, const Console& console);

    int games() const { return games_; }
    /// Depends on the arena's seed and these arguments alone, so a game is the same on whichever thread.
    Seed seedFor(std::string_view purpose, int number) const
    {
        return Random(seed_, purpose, number).nextSeed();
    }

    using Play = std::function<void(int game)>;
    /// Calls `play` with each game's number, from 0, on several threads at once. A Failure that it
    /// throws stops the arena, and is thrown on from here.
    void run(const Play& play) const;
    /// The same, where each thread needs something of its own: each makes its own Play.
    void runEachThread(const std::function<Play()>& makePlay) const;

    bool saving() const { return !folder_.isEmpty(); }
    void save(int game, const storage::Record& record) const;

    struct Report {
        QJsonObject json;
        std::vector<std::pair<QString, QString>> table;
        QString lengthUnit; ///< What `lengths` counts: "shots".
        Distribution lengths;
        QString timeUnit; ///< What each of `times` was spent on: "move".
        Distribution times;

        /// To the JSON, and to the table, where `text` may stand for the value.
        void add(const QString& key, const QJsonValue& value, const QString& text = {});
    };
    void print(Report report) const;

private:
    const Console& console_;
    int games_;
    Seed seed_;
    int threads_;
    QString folder_;
    bool json_;
};

} // namespace gridfire::cli
