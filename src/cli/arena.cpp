#include "cli/arena.h"

#include "storage/disk/files.h"

#include <QJsonDocument>
#include <QThread>

#include <atomic>
#include <cmath>
#include <future>
#include <ostream>

namespace gridfire::cli {

constexpr int kMostGames = 100'000'000;
constexpr int kMostThreads = 1024;
constexpr std::chrono::milliseconds kProgressInterval(200);
constexpr int kProgressWidth = 32;

void Distribution::add(std::int64_t value)
{
    ++counts_[value];
    ++count_;
}

void Distribution::add(std::chrono::nanoseconds time)
{
    std::int64_t unit = 1;
    while (time.count() / unit >= 1000)
        unit *= 10;
    add(time.count() / unit * unit);
}

double Distribution::mean() const
{
    const double sum =
        sumOf(counts_, [](auto each) { return static_cast<double>(each.first * each.second); });
    return count_ == 0 ? 0 : sum / static_cast<double>(count_);
}

double Distribution::standardError() const
{
    if (count_ < 2)
        return 0;
    const double centre = mean();
    double squares = 0;
    for (const auto& [value, times] : counts_) {
        const double deviation = static_cast<double>(value) - centre;
        squares += deviation * deviation * static_cast<double>(times);
    }
    return std::sqrt(squares / static_cast<double>(count_ - 1) / static_cast<double>(count_));
}

double Distribution::median() const
{
    return static_cast<double>(valueAt((count_ - 1) / 2) + valueAt(count_ / 2)) / 2;
}

std::int64_t Distribution::percentile(int percent) const
{
    return valueAt((count_ * percent + 99) / 100 - 1);
}

std::string Distribution::histogram() const
{
    constexpr int kMostBars = 20;
    constexpr int kLongestBar = 50;
    const std::int64_t step = (max() - min()) / kMostBars + 1;
    std::vector<std::int64_t> bars((max() - min()) / step + 1);
    for (const auto& [value, times] : counts_)
        bars[(value - min()) / step] += times;

    const std::int64_t tallest = std::ranges::max(bars);
    QString text;
    for (std::int64_t index = 0; index < std::ssize(bars); ++index) {
        const std::int64_t from = min() + index * step;
        const QString range =
            step == 1 ? QString::number(from) : QString("%1-%2").arg(from).arg(from + step - 1);
        const QString bar((bars[index] * kLongestBar + tallest - 1) / tallest, '#');
        text += QString("%1 %2").arg(range, 8).arg(bars[index], 8) + (bar.isEmpty() ? "" : " ") + bar + '\n';
    }
    return text.toStdString();
}

std::int64_t Distribution::valueAt(std::int64_t rank) const
{
    for (const auto& [value, times] : counts_) {
        if (rank < times)
            return value;
        rank -= times;
    }
    return 0;
}

Syntax Arena::syntax(Syntax own)
{
    own.values += {"games", "seed", "threads", "save"};
    own.switches << "json";
    return own;
}

Arena::Arena(const Options& options, const Console& console)
    : console_(console), games_(static_cast<int>(options.number("games", 1, kMostGames))),
      seed_(options.has("seed") ? Seed{options.number("seed", 0, UINT64_MAX)} : storage::newSeed()),
      threads_(static_cast<int>(options.number("threads", 1, kMostThreads, QThread::idealThreadCount()))),
      folder_(options.textOrEmpty("save")), json_(options.has("json"))
{
    if (options.has("save") && !saving())
        options.reject("save", "expected a folder");
    if (storage::lostInDecoding(folder_))
        options.reject("save", "the name is not valid UTF-8");
}

void Arena::run(const Play& play) const
{
    runEachThread([&] { return play; });
}

void Arena::runEachThread(const std::function<Play()>& makePlay) const
{
    if (const auto error = saving() ? storage::makeFolder(folder_) : std::nullopt)
        throw badInput(describe(*error));

    std::atomic<int> next = 0;
    std::atomic<int> finished = 0;
    const auto work = [&] {
        try {
            const Play play = makePlay();
            for (int game = next++; game < games_; game = next++, ++finished)
                play(game);
        } catch (const Failure&) {
            next = games_;
            throw;
        }
    };

    std::vector<std::future<void>> workers(std::min(threads_, games_));
    for (auto& worker : workers)
        worker = std::async(std::launch::async, work);
    for (auto& worker : workers) {
        while (worker.wait_for(kProgressInterval) != std::future_status::ready) {
            if (console_.errIsTerminal)
                console_.err << '\r' << finished << " of " << games_ << " games" << std::flush;
        }
    }
    if (console_.errIsTerminal)
        console_.err << '\r' << std::string(kProgressWidth, ' ') << '\r' << std::flush;
    for (auto& worker : workers)
        worker.get();
}

void Arena::save(int game, const storage::Record& record) const
{
    // Never over an earlier run's games.
    const QString number = QString::number(game + 1).rightJustified(QString::number(games_).size(), '0');
    const QString stem =
        QString("%1/%2-%3-%4")
            .arg(folder_, toQString(record.kind()->name()), storage::seedText(seed_), number);
    if (const auto error = storage::writeRecord(storage::freeNumberedPath(stem), record))
        throw badInput(describe(*error));
}

void Arena::Report::add(const QString& key, const QJsonValue& value, const QString& text)
{
    json[key] = value;
    table.emplace_back(QString(key).replace('_', ' '), text.isEmpty() ? value.toVariant().toString() : text);
}

void Arena::print(Report report) const
{
    const QString seed = storage::seedText(seed_);
    const auto inMilliseconds = [](auto nanoseconds) { return static_cast<double>(nanoseconds) / 1e6; };
    const double median = inMilliseconds(report.times.median());
    const double p99 = inMilliseconds(report.times.percentile(99));
    const double max = inMilliseconds(report.times.max());
    if (json_) {
        report.json["games"] = games_;
        report.json["seed"] = seed;
        report.json["median_" + report.lengthUnit] = report.lengths.median();
        report.json[report.timeUnit + "_ms"] = QJsonObject{{"median", median}, {"p99", p99}, {"max", max}};
        console_.out << QJsonDocument(report.json).toJson(QJsonDocument::Compact).toStdString() << '\n';
        return;
    }

    constexpr int kLabelWidth = 16;
    report.table.insert(report.table.begin(), {{"games", QString::number(games_)}, {"seed", seed}});
    report.table.emplace_back("median " + report.lengthUnit, QString::number(report.lengths.median()));
    report.table.emplace_back("ms a " + report.timeUnit,
                              QString::asprintf("median %.3f, p99 %.3f, max %.3f", median, p99, max));
    for (const auto& [label, value] : report.table)
        console_.out << (label.leftJustified(kLabelWidth) + value).toStdString() << '\n';
    console_.out << '\n'
                 << report.lengthUnit.rightJustified(8).toStdString() << "    games\n"
                 << report.lengths.histogram();
}

} // namespace gridfire::cli
