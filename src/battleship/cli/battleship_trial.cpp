#include "battleship/cli/battleship_trial.h"

#include "battleship/ai/placement.h"
#include "battleship/cli/engine.h"
#include "battleship/cli/rules_text.h"
#include "record/text.h"

#include <QProcess>

namespace gridfire::cli {
namespace {

constexpr int kMostGamesBefore = 1000;
constexpr int kUsualPatience = 10;
constexpr int kMostPatience = 86'400;

decltype(Trial::shooter) readShooter(const Options& options)
{
    if (!options.has("engine")) {
        if (options.has("timeout"))
            options.reject("timeout", "only for --engine");
        if (options.has("opponent") && !options.has("level"))
            return battleship::Level::Admiral;
        return options.choice("level", battleship::kLevelNames);
    }
    if (options.has("level"))
        options.reject("level", "--engine takes its place");
    if (options.has("save"))
        options.reject("save", "a record has no seat for an outside engine");
    if (QProcess::splitCommand(options.text("engine")).isEmpty())
        options.reject("engine", "expected a command");
    const auto patience =
        options.has("timeout") ? options.number("timeout", 1, kMostPatience) : kUsualPatience;
    return EngineCommand{options.text("engine"), std::chrono::seconds(patience)};
}

decltype(Trial::placer) readPlacer(const Options& options, const battleship::Rules& rules)
{
    using battleship::FleetStyle;
    const std::string name = options.has("against") ? options.text("against").toStdString() : "uniform";
    if (const auto level = battleship::kLevelNames.parse(name))
        return *level;
    const auto style = battleship::kFleetStyleNames.parse(name);
    if (!style)
        options.reject("against", "expected one of " + battleship::kFleetStyleNames.list() + ", " +
                                      battleship::kLevelNames.list());
    const auto maker = battleship::FleetMaker::of(*style, rules);
    if (!maker)
        options.reject("against", style == FleetStyle::Flat || style == FleetStyle::Spaced
                                      ? "that style is for the classic rules alone"
                                      : "the fleet does not fit in that style");
    return *maker;
}

std::optional<int> readVolley(const Options& options, const battleship::Rules& rules)
{
    if (!options.has("volley"))
        return std::nullopt;
    const auto size = static_cast<int>(options.number("volley", 1, rules.board.area()));
    if (size > 1 && options.has("save"))
        options.reject("save", "no turn rule has volleys of a fixed size, so a record cannot hold them");
    return size;
}

std::optional<int> readGamesBefore(const Options& options)
{
    if (options.has("opponent") && options.choice("opponent", kOpponentNames) == Opponent::Person)
        return options.has("after") ? static_cast<int>(options.number("after", 0, kMostGamesBefore)) : 0;
    if (options.has("after"))
        options.reject("after", "only with --opponent person");
    return std::nullopt;
}

} // namespace

Syntax Trial::syntax()
{
    return {.values = {"rules", "level", "engine", "timeout", "against", "volley", "opponent", "after"}};
}

Trial Trial::from(const Options& options)
{
    const auto rules = parseRules(options.text("rules").toStdString());
    if (!rules)
        options.reject("rules", rules.error());
    return {*rules, readShooter(options), readPlacer(options, *rules), readVolley(options, *rules),
            readGamesBefore(options)};
}

battleship::Fleet Trial::fleetFor(Seed seed) const
{
    if (const auto* level = std::get_if<battleship::Level>(&placer))
        return placeFleet(*level, rules, seed).value();
    Random random(seed, "uniform fleet");
    const auto fleet = std::get<battleship::FleetMaker>(placer).draw(random);
    if (!fleet)
        throw Failure{ExitStatus::BadInput, "the board is too crowded for " + placerName() + " fleets"};
    return *fleet;
}

QString Trial::placerName() const
{
    if (const auto* level = std::get_if<battleship::Level>(&placer))
        return storage::toQString(battleship::kLevelNames[*level]);
    return storage::toQString(battleship::kFleetStyleNames[std::get<battleship::FleetMaker>(placer).style()]);
}

} // namespace gridfire::cli
