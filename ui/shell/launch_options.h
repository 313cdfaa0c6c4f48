#pragma once

#include "battleship/rules/rules.h"
#include "common/result.h"
#include "control/starter.h"
#include "record/record.h"
#include "ui/shell/early_exit.h"
#include "war/rules/rules.h"

#include <QStringList>

namespace gridfire::ui::shell {

enum class OpponentKind { Computer, Person };
inline constexpr Names<OpponentKind, 2> kOpponentKindNames{{"computer", "person"}};

/// Choices from the command line that take the place of the remembered ones.
struct Overrides {
    std::optional<battleship::Preset> rules;
    std::optional<war::RuleSet> warRules;
    std::optional<int> mapSide;
    std::string level; ///< A level's name in the game being started, or empty.
    std::optional<control::Starter> starter;
    std::optional<Seed> seed;
    std::optional<battleship::TurnRule> turn;
    std::optional<OpponentKind> opponent;
    /// The built-in choices serve in place of the remembered ones, so that a command line gives the same game
    /// for everyone.
    bool forEveryone = false;
};

struct Hosting {
    storage::Protocol protocol = storage::Protocol::Gridfire;
    std::optional<QString> address;
    std::optional<quint16> port;
};

struct LaunchOptions {
    QString invitation;             ///< It may be unsound, if errors are to be shown in the window.
    std::optional<Hosting> hosting; ///< Of `game`.
    QString file;
    std::optional<storage::Record> record; ///< The file, if it has been read already.
    std::optional<storage::GameKind> game;
    std::optional<int> mission;
    Overrides overrides;
    QString language;
    bool errorsInWindow = false;
};

/// `arguments` begins with the program's name. Needs no display.
Result<LaunchOptions, EarlyExit> parseLaunchOptions(const QStringList& arguments);

} // namespace gridfire::ui::shell
