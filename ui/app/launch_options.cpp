#include "ui/app/launch_options.h"

#include "battleship/level.h"
#include "ui/app/language.h"
#include "war/level.h"
#include "war/variant.h"

#include <QCommandLineParser>

namespace gridfire::ui::app {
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
    parser.addPositionalArgument("FILE", "A saved game (*.gridfire) to open.", "[FILE]");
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
        {"turn", QString::fromStdString("Battleship's turn rule: " + battleship::kTurnRuleNames.list() + "."),
         "RULE"},
        {"opponent", "computer, or person for two people at this computer.", "WHO"},
        {"first", "Who moves first: you, computer (or the second person) or toss.", "WHO"},
        {"seed", "With the same seed, the same moves give the same game.", "N"},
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
        return storage::GameKind::War;
    return parser.isSet("rules") || parser.isSet("level") || parser.isSet("turn") || parser.isSet("opponent")
               ? std::optional(storage::GameKind::Battleship)
               : std::nullopt;
}

LaunchOptions readOptions(const QCommandLineParser& parser, OptionReader& reader)
{
    using storage::GameKind;
    LaunchOptions options;
    Overrides& overrides = options.overrides;
    options.file = parser.positionalArguments().value(0);
    options.errorsInWindow = parser.isSet("errors-in-window");
    options.game = reader.read("game", storage::kGameNames);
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

    if (!options.game)
        options.game = impliedGame(parser);
    overrides.forEveryone = options.game && overrides.seed;
    if (options.game == GameKind::War) {
        reader.read("level", war::kLevelNames);
        overrides.warRules = reader.read("rules", war::kRuleSetNames);
    } else {
        reader.read("level", battleship::kLevelNames);
        overrides.rules = reader.read("rules", "one of " + namedRuleSets().toStdString(), parseNamedRules);
        if (overrides.mapSide)
            reader.complain("--size is for State of War only");
    }

    if (options.game == GameKind::War && overrides.turn)
        reader.complain("--turn is for Battleship only");
    if (overrides.opponent == OpponentKind::Person && parser.isSet("level"))
        reader.complain("give either --level or --opponent person");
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
    return options;
}

} // namespace gridfire::ui::app
