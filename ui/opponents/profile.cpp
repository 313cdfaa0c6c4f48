#include "ui/opponents/profile.h"

#include "record/text.h"
#include "ui/shell/game_module.h"

#include <QRegularExpression>

namespace gridfire::ui::opponents {
namespace {

Profile profileOfLevel(storage::Level level)
{
    const auto insigniaOf = [](storage::Level each) { return "insignia/" + storage::toQString(each.name); };
    for (const storage::GameKind kind : storage::allGames()) {
        const std::vector<storage::Level> levels = kind->levels();
        if (const auto found = std::ranges::find(levels, level); found != levels.end()) {
            const Rank& rank = shell::moduleOf(kind).ranks[found - levels.begin()];
            return {OpponentWords::tr(rank.name), insigniaOf(level), OpponentWords::tr(rank.difficulty),
                    OpponentWords::tr(rank.manner)};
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
    both.name = OpponentWords::tr("%1 and %2").arg(first, second);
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
    return {.name = name.isEmpty() ? OpponentWords::tr("You") : name,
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
    //: The name of a friend who has given none. It stands in sentences like any other name.
    return {.name = shown.isEmpty() ? OpponentWords::tr("Friend") : shown,
            .insignia = "insignia/remote-friend",
            .manner = OpponentWords::tr("Plays over the network.")};
}

Profile twoPeopleProfile()
{
    return {.name = OpponentWords::tr("A friend"),
            .insignia = "insignia/two-people",
            .manner = OpponentWords::tr("Another person, at this computer or their own.")};
}

QString tidyName(const QString& typed)
{
    // Controls and unseen marks, but for the two joiners that scripts and emoji are spelt with.
    static const QRegularExpression unseen(R"((?![\s\x{200C}\x{200D}])[\p{Cc}\p{Cf}])",
                                           QRegularExpression::UseUnicodePropertiesOption);
    QString name = typed.normalized(QString::NormalizationForm_C).remove(unseen).simplified();
    name.truncate(kLongestName);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    return name.trimmed();
}

QString defaultName(Seat seat)
{
    return OpponentWords::tr("Player %1").arg(seat == Seat::First ? 1 : 2);
}

PerSeat<QString> namesFrom(const PerSeat<QString>& typed)
{
    PerSeat<QString> names;
    for (const Seat seat : kSeats) {
        const QString name = tidyName(typed[seat]);
        names[seat] = name.isEmpty() ? defaultName(seat) : name;
    }
    return names;
}

} // namespace gridfire::ui::opponents
