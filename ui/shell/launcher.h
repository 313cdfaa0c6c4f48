#pragma once

#include "control/game_controller.h"
#include "ui/friends/plans.h"
#include "ui/shell/launch_options.h"

namespace gridfire::ui::shell {

/// Starts, resumes, hosts and leaves games, and asks first where one would be lost.
class Launcher : public QObject {
    Q_OBJECT

public:
    explicit Launcher(MainWindow& window);

    /// Opens, starts, hosts or joins the game that the options name; else resumes; else shows the start page.
    /// It first reads the unfinished games on another thread. `then` is told whether the window is needed, or
    /// another one has shown the game.
    void launch(
        const LaunchOptions& options, std::function<void(bool needed)> then = [](bool) {});
    /// From the command line, for the next game.
    std::optional<Seed> givenSeed() const { return overrides_.seed; }

    /// With the remembered choices.
    void play(storage::GameKind kind);
    /// `own` is as in Overrides.
    void askForNewGame(storage::GameKind kind, const std::any& own = {});
    void askToStart(const storage::Record& record);
    /// Resumes, starts or replays what a file holds.
    void open(const storage::Record& record, const QString& path);
    void resume(const storage::GameKey& key) { reach(key, {}, {}); }
    /// Shows an unfinished game and calls `then`. If it stays in another window, that one opens `argument`,
    /// the text or the file that names the game.
    void reach(const storage::GameKey& key, const QString& argument, const std::function<void()>& then);
    void askToAbandon(const storage::Record& record);
    void askToAbandonOpenGame();
    /// Plays the finished game on show again, against `level` if one is given.
    void rematch(const std::optional<storage::Level>& level = {});
    /// Makes a new invitation to the rules of the finished game, whose friend has left.
    void inviteAgain();
    /// After a game with a friend, to propose to that friend.
    void askForOtherRules();

    // These leave the open game for later.
    void goHome() { controller_.close(); }
    void goToFriends();
    void invite(const friends::HostPlan& plan);
    void join(const friends::JoinPlan& plan);
    void join(const net::LetterInvitation& invitation);
    /// If not, it asks, and closes the window on a yes.
    bool mayQuit();

private:
    void follow(const LaunchOptions& options);
    void finishLaunch(bool needed = true);
    void host(storage::GameKind kind, const Hosting& hosting);
    /// Another window may have to give up the port first.
    void hostOnceFree(const friends::HostPlan& plan);
    /// In the way that the friend of the game on show was reached.
    void inviteSameFriend(const net::Offer& offer);
    void leaveGame();

    MainWindow& window_;
    control::GameController& controller_;
    std::function<void(bool)> launched_; ///< Until the launch is over.
    Overrides overrides_; ///< The seed serves one game; who starts holds for its rematches too.
};

} // namespace gridfire::ui::shell
