#include "ui/shell/launch_options.h"

#include "battleship/knavalbattle/terms.h"
#include "battleship/record/body.h"
#include "battleship/rules/level.h"
#include "cli/options.h"
#include "ui/friends/plans.h"
#include "ui/shell/game_module.h"
#include "ui/shell/language.h"
#include "war/campaign/progress.h"
#include "war/rules/level.h"
#include "war/rules/variant.h"

#include <QHostAddress>
#include <QUrl>

namespace gridfire::ui::shell {
namespace {

/// House rules need the dialog.
std::optional<battleship::Preset> parseNamedRules(std::string_view text)
{
    const auto preset = battleship::kPresetNames.parse(text);
    return preset == battleship::Preset::House ? std::nullopt : preset;
}

QString namedRuleSets()
{
    QStringList names;
    for (const std::string_view name : battleship::kPresetNames.names) {
        if (parseNamedRules(name))
            names << QString::fromUtf8(name);
    }
    return names.join(", ");
}

cli::Syntax launchSyntax()
{
    QList<QCommandLineOption> options{
        {{"h", "help"}, "Show this help."},
        {{"v", "version"}, "Show the version."},
        {"game", "Start a new game at once: battleship or war.", "GAME"},
        {"rules",
         "The rules: " + namedRuleSets() + " in Battleship; " +
             QString::fromStdString(war::kRuleSetNames.list()) + " in war.",
         "RULES"},
        {"size", "The side of the map in war: " + QString::fromUtf8(war::kMapSideList) + ".", "N"},
        {"level",
         QString::fromStdString("The opponent: " + battleship::kLevelNames.list() + " in Battleship; " +
                                war::kLevelNames.list() + " in war."),
         "LEVEL"},
        {"mission", "Start that mission of the campaign, locked or not.", "N"},
        {"turn", QString::fromStdString("Battleship's turn rule: " + battleship::kTurnRuleNames.list() + "."),
         "RULE"},
        {"opponent", "computer, or person for two people at this computer.", "WHO"},
        {"first", "Who moves first: you, computer (or the second person) or toss.", "WHO"},
        {"seed", "With the same seed, the same moves give the same game.", "N"},
        {"host", "Host the game for a friend on the network, and print the invitation."},
        {"address", "With --host: the IP address to listen on. Default: all.", "ADDRESS"},
        {"port", "With --host: the port to listen on, or 0 for any that is free.", "N"},
        {"knavalbattle", "With --host: the friend plays KNavalBattle."},
        {"lang", "The language: " + availableLanguages().join(", ") + ".", "CODE"},
        {"errors-in-window", "If FILE cannot be opened, say why in the window and carry on."},
    };
    // Qt reads these itself once there is a display.
    for (const char* name : {"platform", "platformtheme", "display", "session", "style"}) {
        QCommandLineOption option(name, {}, "VALUE");
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        options << option;
    }
    return {.operand = "FILE | INVITATION", .operandIsOptional = true, .described = options};
}

[[noreturn]] void refuseUsage(const QString& reason)
{
    throw cli::Failure{ExitStatus::BadUsage, reason};
}

/// Empty if the option is not given.
std::string valueOf(const cli::Options& given, const QString& option)
{
    return given.has(option) ? given.text(option).toStdString() : std::string();
}

/// Rules, a level or a size say well enough which game is meant.
std::optional<storage::GameKind> impliedGame(const cli::Options& given)
{
    if (given.has("size") || war::kLevelNames.parse(valueOf(given, "level")) ||
        war::kRuleSetNames.parse(valueOf(given, "rules")))
        return storage::kWar;
    return given.has("rules") || given.has("level") || given.has("turn") || given.has("opponent") ||
                   given.has("host")
               ? std::optional(storage::kBattleship)
               : std::nullopt;
}

std::optional<Hosting> readHosting(const cli::Options& given)
{
    const bool hosts = given.has("host");
    for (const QString option : {"address", "port", "knavalbattle"}) {
        if (!hosts && given.has(option))
            refuseUsage("--" + option + " needs --host");
    }
    if (!hosts)
        return std::nullopt;
    if (given.has("level") || given.has("opponent"))
        refuseUsage("with --host the opponent is your friend: leave out --level and --opponent");
    const auto parseIp = [](const std::string& text) {
        const QString address = QString::fromStdString(text);
        return QHostAddress(address).isNull() ? std::nullopt : std::optional(address);
    };
    return Hosting{given.has("knavalbattle") ? storage::Protocol::KNavalBattle : storage::Protocol::Gridfire,
                   given.read("address", "an IP address", parseIp),
                   given.read("port", "a whole number from 0 to 65535", parseInteger<quint16>)};
}

/// What is not given becomes what KNavalBattle plays, whatever was chosen last.
void suitKNavalBattle(LaunchOptions& options)
{
    Overrides& overrides = options.overrides;
    overrides.rules = overrides.rules.value_or(battleship::Preset::Russian);
    if (options.game == storage::kWar || overrides.rules != battleship::Preset::Russian ||
        overrides.turn.value_or(battleship::TurnRule::Alternate) != battleship::TurnRule::Alternate ||
        overrides.starter.value_or(control::Starter::You) != control::Starter::You)
        refuseUsage(net::knavalbattle::kWhatItPlays);
}

/// A desktop may hand a file over as a URL.
void readArgument(const QString& argument, LaunchOptions& options)
{
    if (friends::looksLikeInvitation(argument, friendGames()))
        options.invitation = argument;
    else
        options.file = argument.startsWith("file:/") ? QUrl(argument).toLocalFile() : argument;
}

std::optional<int> readMission(const cli::Options& given)
{
    if (!given.has("mission"))
        return std::nullopt;
    for (const char* other : {"rules", "size", "level", "turn", "opponent", "first", "host"}) {
        if (given.has(other))
            refuseUsage(QString("--%1 does not go with --mission").arg(other));
    }
    if (!given.operand().isEmpty() || storage::parseGame(valueOf(given, "game")) == storage::kBattleship)
        refuseUsage("give either --mission or another game");
    return given.read("mission", "a number from 1 to " + std::to_string(storage::kMissionCount),
                      [](const std::string& text) {
                          const std::optional<int> number = parseInteger<int>(text);
                          return number >= 1 && number <= storage::kMissionCount ? number : std::nullopt;
                      });
}

LaunchOptions readOptions(const cli::Options& given)
{
    LaunchOptions options;
    Overrides& overrides = options.overrides;
    readArgument(given.operand(), options);
    options.hosting = readHosting(given);
    options.errorsInWindow = given.has("errors-in-window");
    options.game = given.read("game", "one of " + storage::listGames(), storage::parseGame);
    overrides.mapSide = given.read("size", "one of " + std::string(war::kMapSideList), war::parseMapSide);
    overrides.level = valueOf(given, "level");
    overrides.turn = given.read("turn", battleship::kTurnRuleNames);
    overrides.opponent = given.read("opponent", kOpponentKindNames);
    overrides.starter = given.read("first", control::kStarterNames);
    if (const auto seed = given.read("seed", "a whole number from 0 to 2^64-1", parseInteger<std::uint64_t>))
        overrides.seed = Seed{*seed};
    options.language =
        given
            .read("lang", "one of " + availableLanguages().join(", ").toStdString(),
                  [](const std::string& code) { return matchLanguage(QString::fromStdString(code)); })
            .value_or(QString());

    options.mission = readMission(given);
    if (!options.game)
        options.game = impliedGame(given);
    overrides.forEveryone = options.game && overrides.seed;
    if (options.game == storage::kWar) {
        given.read("level", war::kLevelNames);
        overrides.warRules = given.read("rules", war::kRuleSetNames);
    } else {
        given.read("level", battleship::kLevelNames);
        overrides.rules = given.read("rules", "one of " + namedRuleSets().toStdString(), parseNamedRules);
        if (overrides.mapSide)
            refuseUsage("--size is for State of War only");
    }

    if (options.game == storage::kWar && overrides.turn)
        refuseUsage("--turn is for Battleship only");
    if (overrides.opponent == OpponentKind::Person && given.has("level"))
        refuseUsage("give either --level or --opponent person");
    if (options.hosting && options.hosting->protocol == storage::Protocol::KNavalBattle)
        suitKNavalBattle(options);
    if (options.game && !options.invitation.isEmpty())
        refuseUsage("give either an INVITATION or the options of a new game");
    if (options.game && !options.file.isEmpty())
        refuseUsage("give either a FILE or the options of a new game");
    return options;
}

} // namespace

Result<LaunchOptions, EarlyExit> parseLaunchOptions(const QStringList& arguments)
{
    LaunchOptions options;
    try {
        cli::Options given(arguments.mid(1), launchSyntax());
        if (given.has("help"))
            return EarlyExit{ExitStatus::Done,
                             given.helpText("Battleship and State of War, against a friend or the computer.\n"
                                            "With no arguments, resumes the latest unfinished game.",
                                            "A saved game (*.gridfire) to open, or an invitation to join.")};
        if (given.has("version"))
            return EarlyExit{ExitStatus::Done, "gridfire " GRIDFIRE_VERSION};
        options = readOptions(given);
    } catch (const cli::Failure& failure) {
        return EarlyExit{failure.status, failure.message + " (see --help)"};
    }
    if (!options.invitation.isEmpty() && !options.errorsInWindow &&
        !friends::findInvitation(options.invitation, friendGames()))
        return EarlyExit{ExitStatus::BadInput,
                         "that is not a whole invitation; one looks like gridfire://HOST:PORT/#CODE"};
    return options;
}

} // namespace gridfire::ui::shell
