#include "ui/opponents/profile.h"

#include "record/text.h"
#include "ui/opponents/people.h"
#include "ui/shell/game_module.h"

#include <QCoreApplication>

#include <algorithm>

namespace gridfire::ui::opponents {
namespace {

QString insigniaOf(storage::Level level)
{
    return "insignia/" + storage::toQString(level.name);
}

Profile profileOfLevel(storage::Level level)
{
    const auto translated = [](const char* text) { return QCoreApplication::translate("Opponents", text); };
    for (const storage::GameKind kind : storage::allGames()) {
        const std::vector<storage::Level> levels = kind->levels();
        if (const auto found = std::ranges::find(levels, level); found != levels.end()) {
            const Rank& rank = shell::moduleOf(kind).ranks()[found - levels.begin()];
            return {translated(rank.name), insigniaOf(level), translated(rank.difficulty),
                    translated(rank.manner)};
        }
        // It goes by its name on the command line.
        if (parseLevel(kind->plans(), level.name))
            return {storage::toQString(level.name), insigniaOf(levels.front())};
    }
    return {};
}

} // namespace

Profile profileOf(const storage::Opponent& opponent)
{
    if (const auto* level = std::get_if<storage::Level>(&opponent))
        return profileOfLevel(*level);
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
    return profileOfLevel(std::get<storage::Computer>(occupant).skill);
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
            .manner =
                QCoreApplication::translate("Opponents", "Another person, at this computer or their own.")};
}

} // namespace gridfire::ui::opponents
