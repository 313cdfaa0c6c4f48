#pragma once

#include "cli/options.h"
#include "common/result.h"
#include "control/new_game.h"
#include "record/record.h"

#include <functional>

namespace gridfire::ui::shell {

class MainWindow;

enum class OpponentKind { Computer, Person };
inline constexpr Names<OpponentKind, 2> kOpponentKindNames{{"computer", "person"}};

/// Choices from the command line that take the place of the remembered ones.
struct Overrides {
    std::optional<storage::Level> level;
    std::optional<control::Starter> starter;
    std::optional<Seed> seed;

    std::optional<OpponentKind> opponent;
    /// The built-in choices serve in place of the remembered ones, so that a command line gives the same game
    /// for everyone.
    bool forEveryone = false;
    std::any own; ///< What the game's GameModule::readOptions() gave, if it was called.

    template <class Own>
    Own ownAs() const
    {
        const Own* read = std::any_cast<Own>(&own);
        return read != nullptr ? *read : Own();
    }
};

struct Hosting {
    bool otherProgram = false; ///< The friend plays it with the game's friends::OtherProgram.
    std::optional<QString> address;
    std::optional<quint16> port;
    bool byLetter = false;
    QStringList relays;
};

struct LaunchOptions {
    QString text; ///< For openText(). It may be unsound, if errors are to be shown in the window.
    std::optional<Hosting> hosting; ///< Of `game`.
    QString file;
    std::optional<storage::Record> record; ///< The file, if it has been read already.
    std::optional<storage::GameKind> game;
    std::function<void(MainWindow&)> page; ///< See GameModule::pageAskedFor().

    Overrides overrides;
    QString language;
    bool errorsInWindow = false;
};

/// Throws cli::Failure if any of `options` is given.
void refuseOptions(const cli::Options& given, const QStringList& options, const QString& subject);

/// A run that ends before any window opens: help, the version, or an error.
using EarlyExit = cli::Failure;

/// `arguments` begins with the program's name. Needs no display.
Result<LaunchOptions, EarlyExit> parseLaunchOptions(const QStringList& arguments);

} // namespace gridfire::ui::shell
