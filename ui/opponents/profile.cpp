#include "ui/opponents/profile.h"

#include "ui/opponents/people.h"

#include <QCoreApplication>

#include <algorithm>

namespace gridfire::ui::opponents {
namespace {

struct Rank {
    std::string_view key;
    const char* name;
    const char* difficulty;
    const char* manner;
};

constexpr std::array<Rank, 10> kRanks{{
    {"cadet", QT_TRANSLATE_NOOP("Opponents", "Cadet"), QT_TRANSLATE_NOOP("Opponents", "Easy"),
     QT_TRANSLATE_NOOP("Opponents", "Fires at random.")},
    {"sailor", QT_TRANSLATE_NOOP("Opponents", "Sailor"), QT_TRANSLATE_NOOP("Opponents", "Medium"),
     QT_TRANSLATE_NOOP("Opponents", "Searches at random, but finishes what it hits.")},
    {"captain", QT_TRANSLATE_NOOP("Opponents", "Captain"), QT_TRANSLATE_NOOP("Opponents", "Hard"),
     QT_TRANSLATE_NOOP("Opponents", "Fires where your ships fit in the most ways.")},
    {"admiral", QT_TRANSLATE_NOOP("Opponents", "Admiral"), QT_TRANSLATE_NOOP("Opponents", "Expert"),
     QT_TRANSLATE_NOOP("Opponents", "Knows the exact odds, looks ahead and hides its fleet well.")},
    {"recruit", QT_TRANSLATE_NOOP("Opponents", "Recruit"), QT_TRANSLATE_NOOP("Opponents", "Beginner"),
     QT_TRANSLATE_NOOP("Opponents", "Sends soldiers forward without a plan. Start here.")},
    {"sergeant", QT_TRANSLATE_NOOP("Opponents", "Sergeant"), QT_TRANSLATE_NOOP("Opponents", "Easy"),
     QT_TRANSLATE_NOOP("Opponents", "Knows the basics, and leaves you openings.")},
    {"officer", QT_TRANSLATE_NOOP("Opponents", "Officer"), QT_TRANSLATE_NOOP("Opponents", "Medium"),
     QT_TRANSLATE_NOOP("Opponents", "Builds a mixed army and goes for your base.")},
    {"major", QT_TRANSLATE_NOOP("Opponents", "Major"), QT_TRANSLATE_NOOP("Opponents", "Hard"),
     QT_TRANSLATE_NOOP("Opponents", "Fights with a plan, but not always the best one.")},
    {"colonel", QT_TRANSLATE_NOOP("Opponents", "Colonel"), QT_TRANSLATE_NOOP("Opponents", "Very hard"),
     QT_TRANSLATE_NOOP("Opponents", "Makes few mistakes, and punishes yours.")},
    {"general", QT_TRANSLATE_NOOP("Opponents", "General"), QT_TRANSLATE_NOOP("Opponents", "Expert"),
     QT_TRANSLATE_NOOP("Opponents", "Plans whole turns, scouts and focuses its fire.")},
}};

constexpr auto findRank(std::string_view key)
{
    return std::ranges::find(kRanks, key, &Rank::key);
}

constexpr bool hasRank(std::string_view key)
{
    return findRank(key) != kRanks.end();
}

static_assert(std::ranges::all_of(battleship::kLevelNames.names, hasRank) &&
                  std::ranges::all_of(war::kLevelNames.names, hasRank),
              "Each level needs a row above, and a drawing of its name in resources/art/insignia");

Profile profileOfRank(std::string_view key)
{
    const auto translated = [](const char* text) { return QCoreApplication::translate("Opponents", text); };
    const Rank& rank = *findRank(key);
    return {translated(rank.name), "insignia/" + QString::fromStdString(std::string(key)),
            translated(rank.difficulty), translated(rank.manner)};
}

} // namespace

Profile profileOf(battleship::Level level)
{
    return profileOfRank(battleship::kLevelNames[level]);
}

Profile profileOf(war::Level level)
{
    return profileOfRank(war::kLevelNames[level]);
}

Profile profileOf(const storage::Opponent& opponent)
{
    if (const auto* level = std::get_if<battleship::Level>(&opponent))
        return profileOf(*level);
    if (const auto* level = std::get_if<war::Level>(&opponent))
        return profileOf(*level);
    if (const auto* remote = std::get_if<storage::Friend>(&opponent))
        return friendProfile(remote->name);
    const auto& [first, second] = std::get<storage::Pair>(opponent);
    Profile both = twoPeopleProfile();
    //: Two people's names.
    both.name = QCoreApplication::translate("Opponents", "%1 and %2").arg(first, second);
    return both;
}

PerSeat<Profile> playersOf(const storage::Opponent& opponent)
{
    if (const auto* pair = std::get_if<storage::Pair>(&opponent))
        return {personProfile(pair->first, Seat::First), personProfile(pair->second, Seat::Second)};
    return {personProfile({}, Seat::First), profileOf(opponent)};
}

Profile personProfile(const QString& name, Seat seat)
{
    return {.name = name.isEmpty() ? QCoreApplication::translate("Opponents", "You") : name,
            .insignia = seat == Seat::First ? "insignia/first-person" : "insignia/second-person"};
}

Profile profileOf(const storage::Occupant& occupant, Seat seat)
{
    if (const auto* person = std::get_if<storage::Person>(&occupant))
        return personProfile(person->name, seat);
    if (const auto* remote = std::get_if<storage::Remote>(&occupant))
        return friendProfile(remote->name);
    if (const auto level = storage::skillOf<battleship::Level>(occupant))
        return profileOf(*level);
    if (const auto level = storage::skillOf<war::Level>(occupant))
        return profileOf(*level);
    // One of the arena's plans, which goes by its name on the command line.
    return {.name = QString::fromStdString(std::string(storage::keywordOf(occupant))),
            .insignia = profileOf(war::Level::Recruit).insignia};
}

Profile friendProfile(const QString& name)
{
    const QString shown = tidyName(name);
    return {.name = shown.isEmpty() ? QCoreApplication::translate("Opponents", "Your friend") : shown,
            .insignia = "insignia/remote-friend",
            .manner = QCoreApplication::translate("Opponents", "Plays over the network.")};
}

Profile twoPeopleProfile()
{
    return {.name = QCoreApplication::translate("Opponents", "A friend"),
            .insignia = "insignia/two-people",
            .manner = QCoreApplication::translate("Opponents", "Two people take turns at this computer.")};
}

} // namespace gridfire::ui::opponents
