#include "ui/shell/launch_options.h"

#include "battleship/knavalbattle/terms.h"
#include "battleship/record/body.h"
#include "battleship/rules/level.h"
#include "ui/friends/plans.h"
#include "ui/shell/game_module.h"
#include "ui/shell/language.h"
#include "war/campaign/progress.h"
#include "war/rules/level.h"
#include "war/rules/variant.h"

#include <QCommandLineParser>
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

void declareOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription("Battleship and State of War, against a friend or the computer.\n"
                                     "With no arguments, resumes the latest unfinished game.");
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addPositionalArgument("FILE", "A saved game (*.gridfire) to open, or an INVITATION to join.",
                                 "[FILE | INVITATION]");
    parser.addOptions({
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
    });
    // Qt reads these itself once there is a display.
    for (const char* name : {"platform", "platformtheme", "display", "session", "style"}) {
        QCommandLineOption option(name, {}, "VALUE");
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
}

/// Reads the options' values, and keeps the first complaint.
class OptionReader {
public:
    explicit OptionReader(const QCommandLineParser& parser) : parser_(parser) {}

    template <class Parse>
    auto read(const QString& option, const std::string& expected, Parse parse)
        -> decltype(parse(std::string()))
    {
        if (!parser_.isSet(option))
            return std::nullopt;
        const QString text = parser_.value(option).simplified();
        auto value = parse(text.toStdString());
        if (!value)
            complain(
                QString("--%1 takes %2, not \"%3\"").arg(option, QString::fromStdString(expected), text));
        return value;
    }

    template <class Enum, std::size_t Count>
    std::optional<Enum> read(const QString& option, const Names<Enum, Count>& names)
    {
        return read(option, "one of " + names.list(),
                    [&](const std::string& text) { return names.parse(text); });
    }

    void complain(const QString& text)
    {
        if (complaint_.isEmpty())
            complaint_ = text;
    }
    const QString& complaint() const { return complaint_; }

private:
    const QCommandLineParser& parser_;
    QString complaint_;
};

/// Rules, a level or a size say well enough which game is meant.
std::optional<storage::GameKind> impliedGame(const QCommandLineParser& parser)
{
    if (parser.isSet("size") || war::kLevelNames.parse(parser.value("level").toStdString()) ||
        war::kRuleSetNames.parse(parser.value("rules").toStdString()))
        return storage::kWar;
    return parser.isSet("rules") || parser.isSet("level") || parser.isSet("turn") ||
                   parser.isSet("opponent") || parser.isSet("host")
               ? std::optional(storage::kBattleship)
               : std::nullopt;
}

std::optional<Hosting> readHosting(const QCommandLineParser& parser, OptionReader& reader)
{
    const bool hosts = parser.isSet("host");
    for (const QString option : {"address", "port", "knavalbattle"}) {
        if (!hosts && parser.isSet(option))
            reader.complain("--" + option + " needs --host");
    }
    if (!hosts)
        return std::nullopt;
    if (parser.isSet("level") || parser.isSet("opponent"))
        reader.complain("with --host the opponent is your friend: leave out --level and --opponent");
    const auto parseIp = [](const std::string& text) {
        const QString address = QString::fromStdString(text);
        return QHostAddress(address).isNull() ? std::nullopt : std::optional(address);
    };
    return Hosting{parser.isSet("knavalbattle") ? storage::Protocol::KNavalBattle
                                                : storage::Protocol::Gridfire,
                   reader.read("address", "an IP address", parseIp),
                   reader.read("port", "a whole number from 0 to 65535", parseInteger<quint16>)};
}

/// What is not given becomes what KNavalBattle plays, whatever was chosen last.
void suitKNavalBattle(LaunchOptions& options, OptionReader& reader)
{
    Overrides& overrides = options.overrides;
    overrides.rules = overrides.rules.value_or(battleship::Preset::Russian);
    if (options.game == storage::kWar || overrides.rules != battleship::Preset::Russian ||
        overrides.turn.value_or(battleship::TurnRule::Alternate) != battleship::TurnRule::Alternate ||
        overrides.starter.value_or(control::Starter::You) != control::Starter::You)
        reader.complain(net::knavalbattle::kWhatItPlays);
}

/// A desktop may hand a file over as a URL.
void readArgument(const QString& argument, LaunchOptions& options)
{
    if (friends::looksLikeInvitation(argument, friendGames()))
        options.invitation = argument;
    else
        options.file = argument.startsWith("file:/") ? QUrl(argument).toLocalFile() : argument;
}

std::optional<int> readMission(const QCommandLineParser& parser, OptionReader& reader)
{
    if (!parser.isSet("mission"))
        return std::nullopt;
    for (const char* other : {"rules", "size", "level", "turn", "opponent", "first", "host"}) {
        if (parser.isSet(other))
            reader.complain(QString("--%1 does not go with --mission").arg(other));
    }
    if (!parser.positionalArguments().isEmpty() ||
        storage::parseGame(parser.value("game").toStdString()) == storage::kBattleship)
        reader.complain("give either --mission or another game");
    return reader.read("mission", "a number from 1 to " + std::to_string(storage::kMissionCount),
                       [](const std::string& text) {
                           const std::optional<int> number = parseInteger<int>(text);
                           return number >= 1 && number <= storage::kMissionCount ? number : std::nullopt;
                       });
}

LaunchOptions readOptions(const QCommandLineParser& parser, OptionReader& reader)
{
    using storage::GameKind;
    LaunchOptions options;
    Overrides& overrides = options.overrides;
    readArgument(parser.positionalArguments().value(0), options);
    options.hosting = readHosting(parser, reader);
    options.errorsInWindow = parser.isSet("errors-in-window");
    options.game = reader.read("game", "one of " + storage::listGames(), storage::parseGame);
    overrides.mapSide = reader.read("size", "one of " + std::string(war::kMapSideList), war::parseMapSide);
    overrides.level = parser.value("level").toStdString();
    overrides.turn = reader.read("turn", battleship::kTurnRuleNames);
    overrides.opponent = reader.read("opponent", kOpponentKindNames);
    overrides.starter = reader.read("first", control::kStarterNames);
    if (const auto seed = reader.read("seed", "a whole number from 0 to 2^64-1", parseInteger<std::uint64_t>))
        overrides.seed = Seed{*seed};
    options.language =
        reader
            .read("lang", "one of " + availableLanguages().join(", ").toStdString(),
                  [](const std::string& code) { return matchLanguage(QString::fromStdString(code)); })
            .value_or(QString());

    options.mission = readMission(parser, reader);
    if (!options.game)
        options.game = impliedGame(parser);
    overrides.forEveryone = options.game && overrides.seed;
    if (options.game == storage::kWar) {
        reader.read("level", war::kLevelNames);
        overrides.warRules = reader.read("rules", war::kRuleSetNames);
    } else {
        reader.read("level", battleship::kLevelNames);
        overrides.rules = reader.read("rules", "one of " + namedRuleSets().toStdString(), parseNamedRules);
        if (overrides.mapSide)
            reader.complain("--size is for State of War only");
    }

    if (options.game == storage::kWar && overrides.turn)
        reader.complain("--turn is for Battleship only");
    if (overrides.opponent == OpponentKind::Person && parser.isSet("level"))
        reader.complain("give either --level or --opponent person");
    if (options.hosting && options.hosting->protocol == storage::Protocol::KNavalBattle)
        suitKNavalBattle(options, reader);
    if (options.game && !options.invitation.isEmpty())
        reader.complain("give either an INVITATION or the options of a new game");
    if (parser.positionalArguments().size() > 1)
        reader.complain("only one FILE can be opened");
    if (options.game && !options.file.isEmpty())
        reader.complain("give either a FILE or the options of a new game");
    return options;
}

} // namespace

Result<LaunchOptions, EarlyExit> parseLaunchOptions(const QStringList& arguments)
{
    QCommandLineParser parser;
    declareOptions(parser);
    OptionReader reader(parser);
    if (!parser.parse(arguments))
        reader.complain(parser.errorText());
    else if (parser.isSet("help"))
        return EarlyExit{ExitStatus::Done, parser.helpText().trimmed()};
    else if (parser.isSet("version"))
        return EarlyExit{ExitStatus::Done, "gridfire " GRIDFIRE_VERSION};

    LaunchOptions options = readOptions(parser, reader);
    if (!reader.complaint().isEmpty())
        return EarlyExit{ExitStatus::BadUsage, reader.complaint() + " (see --help)"};
    if (!options.invitation.isEmpty() && !options.errorsInWindow &&
        !friends::findInvitation(options.invitation, friendGames()))
        return EarlyExit{ExitStatus::BadInput,
                         "that is not a whole invitation; one looks like gridfire://HOST:PORT/#CODE"};
    return options;
}

} // namespace gridfire::ui::shell
