#pragma once

#include "common/grid.h"
#include "control/game_controller.h"
#include "net/offer.h"
#include "ui/friends/friend_game.h"
#include "ui/kit/widgets/page.h"
#include "ui/opponents/new_game_dialog.h"
#include "ui/shell/launch_options.h"
#include "ui/shell/pasted_text.h"

class QMenu;

namespace gridfire::ui::replay {
class ReplayPage;
} // namespace gridfire::ui::replay

namespace gridfire::ui::result {
struct GameResult;
} // namespace gridfire::ui::result

namespace gridfire::ui::shell {

/// What the shared pages call a game and its parts.
struct GameWords {
    QString title;
    QString (*lengthUnit)(int length) = nullptr;   ///< Under a game's length: "shots".
    QString (*lengthFigure)(int length) = nullptr; ///< Where a length is no plain number: "3:07".
    QString lengthsChart;
    QString verified; ///< That the friend %1 played fairly.

    QString figureFor(int length) const
    {
        return lengthFigure != nullptr ? lengthFigure(length) : QString::number(length);
    }
};

/// A game that leaves no opponent to choose, such as the campaign's next mission.
struct FixedGame {
    QString headline;
    QString note;
    std::function<void()> play;
    QString link; ///< To more of its kind.
    std::function<void()> follow;
};

/// One of the rule sets that a game's card on the start page shows side by side.
struct RuleChoice {
    QString name;
    QString summary; ///< One line.
    bool chosen = false;
    std::function<void()> remember; ///< So that GameModule::newGame() plays it. May be empty.
    std::optional<FixedGame> fixed;
};

/// What the history says of a scenario, or of any game that has a name of its own.
struct ScenarioWords {
    QString title;
    QString honour;         ///< What it won, if anything.
    QString deleteQuestion; ///< Empty unless deleting it loses more than the game.
};

/// What the statistics page is showing.
struct ShownStatistics {
    const std::vector<storage::GameSummary>& games;
    storage::Filter filter;
    storage::Ruleset rules;  ///< The chosen ones, or else those played last.
    bool mixedRules = false; ///< The games were not all played under one set of rules.
    QString dataFolder;
};
using StatisticsTaker = std::function<void(const ShownStatistics&)>;

/// What a game has ready made, or makes in files of their own.
struct GameParts {
    std::span<const opponents::Rank> ranks; ///< One for each of its levels, in their order.
    storage::Level defaultLevel;            ///< The one that its card and its dialog begin on.
    /// It is yet to be opened. `own` is as in Overrides.
    opponents::NewGameDialog* (*makeDialog)(kit::Preferences&, QWidget* parent, const std::any& own);
    kit::Page* (*makePage)(control::SeatView&, kit::Preferences&, control::Caches&);
    replay::ReplayPage* (*makeReplay)(const storage::Record&, kit::Preferences&, control::GameController&);
    /// Adds what only the game can say of its end. It may take a while, so any thread may call it.
    void (*describeResult)(const storage::Record& finished, result::GameResult&);
    /// Optional. What comes back is told of every game's statistics, and hides its charts for the others.
    StatisticsTaker (*addCharts)(QBoxLayout& beside, QBoxLayout& below) = nullptr;
};

/// All that the window knows of a game, beyond its storage::GameType.
class GameModule : public GameParts {
public:
    // Words.

    virtual GameWords words() const = 0;
    virtual QString rulesHtml() const = 0;
    /// Different rules get different names.
    virtual QString rulesName(const storage::Ruleset& rules) const = 0;
    /// "43 shots".
    virtual QString lengthText(int length) const = 0;
    virtual ScenarioWords scenarioWords(const storage::GameSummary& /*game*/) const { return {}; }

    // The command line, which is always in English.

    /// What --rules takes.
    virtual QStringList ruleSets() const { return {}; }
    /// Those that not every game has.
    virtual QList<QCommandLineOption> options() const { return {}; }
    /// Reads --rules and options(), for Overrides::own. Throws cli::Failure.
    virtual std::any readOptions(const cli::Options& /*given*/) const { return {}; }

    /// A page of its own that the options ask for in place of a game. It reads FILE itself. Throws
    /// cli::Failure.
    virtual std::function<void(MainWindow&)> pageAskedFor(const cli::Options& /*given*/) const { return {}; }

    // Starting a game.

    /// Always the same number of them. Asked again once the history has been read, and after each choice.
    virtual std::vector<RuleChoice> ruleChoices(MainWindow& /*window*/,
                                                const storage::Standings& /*standings*/) const
    {
        return {};
    }
    /// For the card, where the remembered rules are none of those choices.
    virtual QString rememberedRulesName(const kit::Preferences& /*preferences*/) const { return {}; }
    /// A game with the remembered choices, as far as they are not overridden.
    virtual storage::Record newGame(const kit::Preferences& preferences,
                                    const Overrides& overrides) const = 0;
    /// Null unless it can be played over a network.
    virtual const friends::FriendGame* friendGame() const { return nullptr; }
    /// As newGame(), for a friend there.
    virtual net::Offer newOffer(const kit::Preferences& /*preferences*/, const Overrides& /*overrides*/) const
    {
        return {};
    }
    /// `changes` may hold another level, and the starter that the command line chose for the finished game.
    virtual storage::Record rematch(const storage::Record& finished, const kit::Preferences& preferences,
                                    const Overrides& changes) const = 0;
    /// A fresh game, if the file is a scenario to start one from and no saved game.
    virtual std::optional<storage::Record> gameFromScenario(const storage::Record& /*file*/,
                                                            const kit::Preferences& /*preferences*/,
                                                            std::optional<Seed> /*seed*/) const
    {
        return std::nullopt;
    }

    /// Nothing unless the text holds a code of this game, sound or not. It is called with no display too.
    virtual std::optional<TextReading> readText(const QString& /*text*/) const { return std::nullopt; }

    // Its own additions to the shared pages.

    /// A colour for each cell of what that seat may see, as a small picture. If empty, its cover serves.
    virtual Grid<QColor> glimpse(const control::SeatView& /*view*/) const { return {}; }
    virtual void addToGameMenu(QMenu& /*menu*/, MainWindow& /*window*/) const {}
    virtual void addToSettingsMenu(QMenu& /*menu*/, kit::Preferences& /*preferences*/) const {}

protected:
    explicit GameModule(const GameParts& parts) : GameParts(parts) {}
    ~GameModule() = default;
};

/// One for each of storage::allGames(), in that order. The program defines it, as it does that list.
std::span<const GameModule* const> allModules();

inline const GameModule& moduleOf(storage::GameKind kind)
{
    return *allModules()[indexOf(kind)];
}

/// Puts the opponent, the starter and the seed of `overrides` into a game's options.
template <class Options>
Options overridden(Options options, const Overrides& overrides, const kit::Preferences& preferences)
{
    if (overrides.level)
        options = opponents::against(options, *overrides.level);
    else if (overrides.opponent == OpponentKind::Person)
        options.people = opponents::rememberedNames(preferences);
    else if (overrides.opponent)
        options.people.reset();
    options.starter = overrides.starter.value_or(options.starter);
    options.seed = options.seed ? options.seed : overrides.seed;
    return options;
}

/// Adds an entry that shows a setting, and changes it at once.
QAction* addSwitch(QMenu& menu, const QString& text, kit::Preferences& preferences,
                   kit::SwitchSetting setting);

} // namespace gridfire::ui::shell
