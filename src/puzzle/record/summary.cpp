#include "puzzle/record/summary.h"

namespace gridfire::puzzle {

storage::Ruleset rulesetOf(Kind kind)
{
    return {Body::kind(), {kind.size.width, kind.size.height, static_cast<int>(kind.grade)}};
}

Kind kindOf(const storage::Ruleset& rules)
{
    return {{rules.numbers.at(0), rules.numbers.at(1)}, static_cast<Grade>(rules.numbers.at(2))};
}

QDate dayOf(const storage::GameSummary& game)
{
    return game.kind() == Body::kind() ? QDate::fromString(game.details[0].toString(), Qt::ISODate) : QDate();
}

QString titleOf(const storage::GameSummary& game)
{
    return game.details[1].toString();
}

Diary::Diary(const storage::Standings& standings)
{
    // From the latest to the earliest, whose time stands.
    for (const auto* games : {&standings.games(), &standings.uncounted()}) {
        for (const storage::GameSummary& game : *games) {
            if (const QDate day = dayOf(game); day.isValid() && game.finished())
                seconds_[day] = game.length;
        }
    }
}

std::optional<int> Diary::seconds(QDate day) const
{
    const auto found = seconds_.find(day);
    return found != seconds_.end() ? std::optional(found->second) : std::nullopt;
}

int Diary::streak(QDate today) const
{
    const QDate last = seconds_.contains(today) ? today : today.addDays(-1);
    int days = 0;
    while (seconds_.contains(last.addDays(-days)))
        ++days;
    return days;
}

int Diary::longestStreak() const
{
    int longest = 0;
    for (const auto& [day, seconds] : seconds_) {
        if (!seconds_.contains(day.addDays(1)))
            longest = std::max(longest, streak(day));
    }
    return longest;
}

} // namespace gridfire::puzzle
