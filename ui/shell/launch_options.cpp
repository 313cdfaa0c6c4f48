#include "ui/shell/launch_options.h"

#include "cli/game_commands.h"
#include "ui/shell/game_module.h"
#include "ui/shell/language.h"

#include <QHostAddress>
#include <QUrl>

namespace gridfire::ui::shell {
namespace {

QString titleOf(storage::GameKind kind)
{
    return moduleOf(kind).words().title;
}

/// "russian, classic in Battleship; standard in State of War".
QString byGame(QString (*list)(storage::GameKind))
{
    QStringList parts;
    for (const storage::GameKind kind : storage::allGames()) {
        if (const QString choices = list(kind); !choices.isEmpty())
            parts << choices + " in " + titleOf(kind);
    }
    return parts.join("; ");
}

cli::Syntax launchSyntax()
{
    const auto rules = [](storage::GameKind kind) { return moduleOf(kind).ruleSets().join(", "); };
    const auto levels = [](storage::GameKind kind) { return storage::toQString(listLevels(kind->levels())); };
    QList<QCommandLineOption> options{
        {{"h", "help"}, "Show this help."},
        {{"v", "version"}, "Show the version."},
        {"game", "Start a new game at once: " + storage::toQString(storage::listGames()) + ".", "GAME"},
        {"rules", "The rules: " + byGame(rules) + ".", "RULES"},
        {"level", "The opponent or the grade: " + byGame(levels) + ".", "LEVEL"},
        {"opponent", "computer, or person for two people at this computer.", "WHO"},
        {"first", "Who moves first: you, computer (or the second person) or toss.", "WHO"},
        {"seed", "With the same seed, the same moves give the same game.", "N"},
        {"host", "Host the game for a friend on the network, and print the invitation."},
        {"address", "With --host: the IP address to listen on. Default: all.", "ADDRESS"},
        {"port", "With --host: the port to listen on, or 0 for any that is free.", "N"},
        {"letters", "With --host: for a friend anywhere, with turns pasted into a chat."},
        {"relay", "With --host: the same through that Nostr relay. Give it once for each.", "URL"},
        {"lang", "The language: " + availableLanguages().join(", ") + ".", "CODE"},
        {"errors-in-window", "If FILE cannot be opened, say why in the window and carry on."},
    };
    // Games may give one name a meaning each.
    for (const GameModule* game : allModules()) {
        for (const QCommandLineOption& option : game->options()) {
            const auto known = std::ranges::find(options, option.names(), &QCommandLineOption::names);
            if (known == options.end())
                options << option;
            else
                known->setDescription(known->description() + ' ' + option.description());
        }
    }
    // Qt reads these itself once there is a display.
    for (const char* name : {"platform", "platformtheme", "display", "session", "style"}) {
        QCommandLineOption option(name, {}, "VALUE");
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        options << option;
    }
    return {.operand = "FILE | TEXT", .operandIsOptional = true, .described = options};
}

[[noreturn]] void refuseUsage(const QString& reason)
{
    throw cli::Failure{ExitStatus::BadUsage, reason};
}

/// How many of the given options are this game's own, or have a value of its.
int claimsOf(storage::GameKind kind, const cli::Options& given)
{
    const GameModule& game = moduleOf(kind);
    auto claims = std::ranges::count_if(
        game.options(), [&given](const QCommandLineOption& own) { return given.has(own.names().front()); });
    claims += parseLevel(kind->levels(), given.textOrEmpty("level").trimmed().toStdString()) ? 1 : 0;
    claims += game.ruleSets().contains(given.textOrEmpty("rules").trimmed(), Qt::CaseInsensitive) ? 1 : 0;
    return static_cast<int>(claims);
}

/// Rules, a level or an option of its own say well enough which game is meant. Otherwise it is the first.
std::optional<storage::GameKind> impliedGame(const cli::Options& given)
{
    const auto claims = [&given](storage::GameKind kind) { return claimsOf(kind, given); };
    const storage::GameKind likeliest = *std::ranges::max_element(storage::allGames(), {}, claims);
    const bool newGame = claims(likeliest) > 0 || given.has("rules") || given.has("level") ||
                         given.has("opponent") || given.has("host");
    return newGame ? std::optional(likeliest) : std::nullopt;
}

Hosting readHosting(const cli::Options& given, storage::GameKind kind)
{
    const friends::FriendGame* game = moduleOf(kind).friendGame();
    if (game == nullptr)
        refuseUsage(titleOf(kind) + " cannot be played over a network");
    if (given.has("level") || given.has("opponent"))
        refuseUsage("with --host the opponent is your friend: leave out --level and --opponent");
    const auto parseIp = [](const std::string& text) {
        const QString address = QString::fromStdString(text);
        return QHostAddress(address).isNull() ? std::nullopt : std::optional(address);
    };
    Hosting hosting{game->otherProgram() != nullptr && given.has(game->otherProgram()->name().toLower()),
                    given.read("address", "an IP address", parseIp),
                    given.read("port", "a whole number from 0 to 65535", parseInteger<quint16>),
                    given.has("letters") || given.has("relay"), cli::relaysFrom(given)};
    if (hosting.byLetter && (hosting.otherProgram || hosting.address || hosting.port))
        refuseUsage("--letters and --relay do not go with the options of a direct link");
    return hosting;
}

void readNewGame(const cli::Options& given, storage::GameKind kind, LaunchOptions& options)
{
    std::map<QString, QStringList> ownersOfOptions;
    for (const GameModule* game : allModules()) {
        for (const QCommandLineOption& option : game->options())
            ownersOfOptions[option.names().front()] << game->words().title;
    }
    for (const auto& [name, owners] : ownersOfOptions) {
        if (given.has(name) && !owners.contains(titleOf(kind)))
            refuseUsage("--" + name + " is for " + owners.join(" and ") + " only");
    }
    if (given.has("host"))
        options.hosting = readHosting(given, kind);
    Overrides& overrides = options.overrides;
    overrides.forEveryone = overrides.seed.has_value();
    overrides.level =
        given.read("level", "one of " + listLevels(kind->levels()),
                   [kind](const std::string& name) { return parseLevel(kind->levels(), name); });
    overrides.own = moduleOf(kind).readOptions(given);
    if (overrides.opponent == OpponentKind::Person && overrides.level)
        refuseUsage("give either --level or --opponent person");
    if (!options.text.isEmpty())
        refuseUsage("give either a TEXT or the options of a new game");
    if (!options.file.isEmpty())
        refuseUsage("give either a FILE or the options of a new game");
}

LaunchOptions readOptions(const cli::Options& given)
{
    for (const QString option : {"address", "port", "letters", "relay"}) {
        if (given.has(option) && !given.has("host"))
            refuseUsage("--" + option + " needs --host");
    }
    LaunchOptions options;
    if (const QString argument = given.operand(); meantAsText(argument))
        options.text = argument;
    else // A desktop may hand a file over as a URL.
        options.file = argument.startsWith("file:/") ? QUrl(argument).toLocalFile() : argument;
    if (const QString text = textInFile(options.file); !text.isEmpty()) {
        options.text = text;
        options.file.clear();
    }
    options.errorsInWindow = given.has("errors-in-window");
    const auto parseLanguage = [](const auto& code) { return matchLanguage(storage::toQString(code)); };
    const std::string languages = availableLanguages().join(", ").toStdString();
    options.language = given.read("lang", "one of " + languages, parseLanguage).value_or(QString());
    for (const GameModule* game : allModules()) {
        if (auto page = game->pageAskedFor(given))
            return {.page = std::move(page), .language = options.language};
    }
    options.overrides.opponent = given.read("opponent", kOpponentKindNames);
    options.overrides.starter = given.read("first", control::kStarterNames);
    if (const auto seed = given.read("seed", "a whole number from 0 to 2^64-1", parseInteger<std::uint64_t>))
        options.overrides.seed = Seed{*seed};

    options.game = given.has("game")
                       ? given.read("game", "one of " + storage::listGames(), storage::parseGame)
                       : impliedGame(given);
    if (options.game)
        readNewGame(given, *options.game, options);
    return options;
}

} // namespace

Result<LaunchOptions, EarlyExit> parseLaunchOptions(const QStringList& arguments)
{
    LaunchOptions options;
    try {
        cli::Options given(arguments.mid(1), launchSyntax());
        if (given.has("help"))
            return EarlyExit{
                ExitStatus::Done,
                given.helpText("Battleship and State of War, against a friend or the computer, and puzzles.\n"
                               "With no arguments, resumes the latest unfinished game.",
                               "A saved game (*.gridfire) or a puzzle as text to open, or an invitation or a "
                               "code, as Ctrl+V takes it.")};
        if (given.has("version"))
            return EarlyExit{ExitStatus::Done, "gridfire " GRIDFIRE_VERSION};
        options = readOptions(given);
    } catch (const cli::Failure& failure) {
        return EarlyExit{failure.status,
                         failure.message + (failure.status == ExitStatus::BadUsage ? " (see --help)" : "")};
    }
    if (options.text.isEmpty() || options.errorsInWindow)
        return options;
    const auto reading = readText(options.text);
    if (!reading)
        return EarlyExit{ExitStatus::BadInput,
                         "that is not a whole invitation; one looks like gridfire://HOST:PORT/#CODE"};
    if (!reading->fault.isEmpty())
        return EarlyExit{ExitStatus::BadInput, reading->fault};
    return options;
}

void refuseOptions(const cli::Options& given, const QStringList& options, const QString& subject)
{
    for (const QString& option : options) {
        if (given.has(option))
            refuseUsage("--" + option + " does not go with " + subject);
    }
}

} // namespace gridfire::ui::shell
