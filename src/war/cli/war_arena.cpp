#include "cli/arena.h"
#include "storage/disk/files.h"
#include "war/ai/self_play.h"
#include "war/campaign/campaign.h"
#include "war/cli/war_commands.h"

#include <mutex>

namespace gridfire::cli {
namespace {

QString percent(qint64 part, qint64 whole)
{
    return QString::asprintf("%.1f%%", 100.0 * static_cast<double>(part) /
                                           static_cast<double>(std::max<qint64>(whole, 1)));
}

/// An arena that keeps the score of its wars. The first player is the one that --first names, in whichever
/// seat.
class WarArena : public Arena {
public:
    WarArena(const Options& options, const Console& console, PerSeat<war::Player> players)
        : Arena(options, console), players_(players)
    {
    }

    /// On any thread. `seat` is the first player's, and `seed` is the one that the record names.
    void play(int game, storage::WarBody body, Seat seat, Seed seed, war::Terms terms = {})
    {
        const auto seated =
            seat == Seat::First ? players_ : PerSeat<war::Player>{players_.second, players_.first};
        terms.onTurn = [this](Seat, std::chrono::nanoseconds thinking) {
            const std::lock_guard lock(mutex_);
            report.times.add(thinking);
        };
        const war::SelfPlay match = selfPlay(body.setup, seated, seedFor("luck", game), terms);
        body.moves = match.game.moves();
        if (saving())
            save(game, {storage::newHeader(seed),
                        body,
                        {storage::Computer{seated.first}, storage::Computer{seated.second}}});

        const std::lock_guard lock(mutex_);
        const war::State& state = match.game.state();
        report.lengths.add(match.rounds);
        offers_ += (match.offeredToSurrender.first ? 1 : 0) + (match.offeredToSurrender.second ? 1 : 0);
        if (const auto outcome = state.outcome) {
            ++(outcome->winner == seat ? wins_.first : wins_.second);
            starterWins_ += outcome->winner == state.starter ? 1 : 0;
            offersByWinners_ += match.offeredToSurrender[outcome->winner] ? 1 : 0;
        }
        if (body.notes)
            ++medals_[medalFor(*body.notes, match.game, seat)];
        for (const war::Move& move : body.moves) {
            if (const auto* build = std::get_if<war::Build>(&move))
                spent_[build->type] += state.rules.units[build->type].cost;
        }
    }

    void noteScore()
    {
        const auto count = [&](const QString& key, int some, const QString& remark = {}) {
            report.add(key, some,
                       QString("%1 (%2)%3").arg(QString::number(some), percent(some, games()), remark));
        };
        for (const Seat seat : kSeats) {
            const QString key = toQString(kSeatNames[seat]);
            const QString player = toQString(war::kPlayerNames[players_[seat]]);
            report.json[key] = player;
            count(key + "_wins", wins_[seat], ", " + player);
        }
        count("starter_wins", starterWins_);
        count("draws", games() - wins_.first - wins_.second);
        report.add("offers", offers_,
                   QString("%1 to surrender, %2 by a side that then won").arg(offers_).arg(offersByWinners_));
        report.json["offers_by_winners"] = offersByWinners_;

        QJsonObject spent;
        QStringList shares;
        for (const war::UnitType type : war::kUnitTypes) {
            const QString name = toQString(war::kUnitNames[type]);
            spent[name] = spent_[type];
            shares << name + ' ' + percent(spent_[type], spent_.sum());
        }
        report.json["spent"] = spent;
        report.table.emplace_back("spent on", shares.join(", "));
    }

    void noteMedals()
    {
        for (const auto medal : {storage::Medal::Gold, storage::Medal::Silver, storage::Medal::Bronze})
            report.add(toQString(storage::kMedalNames[medal]), medals_[medal]);
    }

    Report report{.lengthUnit = "rounds", .timeUnit = "turn"};

private:
    PerSeat<war::Player> players_;
    std::mutex mutex_;
    PerSeat<int> wins_;
    int starterWins_ = 0;
    int offers_ = 0;
    int offersByWinners_ = 0;
    war::PerUnitType<qint64> spent_;
    std::map<storage::Medal, int> medals_;
};

storage::Record scenarioFrom(const Options& options)
{
    const QString source = options.has("mission") ? "mission" : "scenario";
    for (const char* other : {"second", "rules", "size", "map", "deny", "no-extras", "resign"}) {
        if (options.has(other))
            throw badUsage(QString("--%1 does not go with --%2").arg(other, source));
    }
    if (options.has("mission") && options.has("scenario"))
        throw badUsage("give either --mission or --scenario");
    if (options.has("mission"))
        return storage::missionScenario(
            static_cast<int>(options.number("mission", 1, storage::kMissionCount)));
    const QString path = options.text("scenario");
    storage::Record record = orFail(storage::readRecord(path), path + ": ");
    if (scenarioNotesOf(record) == nullptr)
        throw badInput(path + ": this record has no \"scenario\"");
    if (!storage::skillOf<war::Level>(record.seats[opponentOf(viewingSeat(record.seats))]))
        throw badInput(path + ": \"seats\" names no level to play against");
    return record;
}

/// --first takes the person's seat in every game.
void runScenarioArena(const Options& options, const Console& console)
{
    const war::Player player = options.choice("first", war::kPlayerNames);
    const storage::Record scenario = scenarioFrom(options);
    const auto& body = scenario.body.as<storage::WarBody>();
    const Seat seat = viewingSeat(scenario.seats);
    const auto level = storage::skillOf<war::Level>(scenario.seats[opponentOf(seat)]);
    WarArena arena(options, console, {player, war::playerOf(*level)});
    arena.run([&](int game) { arena.play(game, body, seat, arena.seedFor("luck", game)); });

    arena.report.add("scenario", storage::textIn(body.notes->title, "en"));
    arena.noteScore();
    arena.noteMedals();
    arena.print(arena.report);
}

/// The one that is given, or else the level that the map seats there.
war::Player playerIn(Seat seat, const Options& options, const std::optional<storage::MapFile>& map)
{
    const QString name = toQString(kSeatNames[seat]);
    const auto level = map && map->seats ? storage::skillOf<war::Level>((*map->seats)[seat]) : std::nullopt;
    return level && !options.has(name) ? playerOf(*level) : options.choice(name, war::kPlayerNames);
}

} // namespace

void runWarArena(const QStringList& arguments, const Console& console)
{
    const Options options(arguments, Arena::syntax({.values = {"first", "second", "rules", "size", "deny",
                                                               "mission", "scenario", "map"},
                                                    .switches = {"no-extras", "resign"}}));
    if (options.has("mission") || options.has("scenario"))
        return runScenarioArena(options, console);
    const std::optional<storage::MapFile> map = variedMapFrom(options);
    const PerSeat<war::Player> players{playerIn(Seat::First, options, map),
                                       playerIn(Seat::Second, options, map)};
    const war::Variant variant = map ? variantOf(map->setup) : variantFrom(options);
    if (options.has("deny") && !war::isLevel(players.first))
        options.reject("deny", "--first must be a level, not a one-idea plan");
    const std::optional<war::UnitType> denied = options.read("deny", war::kUnitNames);
    WarArena arena(options, console, players);
    arena.run([&](int game) {
        // Each generated map is played twice, with the sides swapped. The luck differs, or a mirror match
        // would repeat itself.
        const Seat seat = !map && game % 2 == 1 ? Seat::Second : Seat::First;
        const Seed seed = arena.seedFor("map", game / 2);
        war::Terms terms{.resign = options.has("resign")};
        terms.denied[seat] = denied;
        const storage::WarBody start =
            map ? gameOn(*map, map->setup.starter) : storage::WarBody{setupOf(variant, seed, Seat::First)};
        arena.play(game, start, seat, seed, terms);
    });

    const QString rules = toQString(war::kRuleSetNames[variant.rules]);
    const QString ground =
        map ? storage::textIn(map->notes.title, "en") : QString("%1x%1").arg(variant.mapSide);
    const bool extras = variant.extras != war::Extras::none();
    arena.report.json["size"] = variant.mapSide;
    if (map)
        arena.report.json["map"] = ground;
    arena.report.add("rules", rules, rules + ", " + ground);
    arena.report.add("extras", extras, extras ? "on" : "off");
    arena.noteScore();
    arena.print(arena.report);
}

} // namespace gridfire::cli
