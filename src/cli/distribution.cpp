#include "cli/distribution.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <vector>

namespace gridfire::cli {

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
    double sum = 0;
    for (const auto& [value, times] : counts_)
        sum += static_cast<double>(value * times);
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
    if (count_ == 0)
        return {};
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

} // namespace gridfire::cli
