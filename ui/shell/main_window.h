#pragma once

#include "control/game_controller.h"
#include "ui/friends/host_finder.h"
#include "ui/friends/host_form.h"
#include "ui/friends/link_presenter.h"
#include "ui/friends/lobby.h"
#include "ui/kit/accessibility/focus_report.h"
#include "ui/kit/accessibility/reader_arrival.h"
#include "ui/kit/sound/sound_player.h"
#include "ui/kit/widgets/press_guard.h"
#include "ui/shell/cursor_memory.h"
#include "ui/shell/game_module.h"
#include "ui/shell/language.h"
#include "ui/shell/record_files.h"

#include <QMainWindow>

namespace gridfire::ui::shell {

class MainMenu;

/// Shows one page at a time, and leads from each to the next.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `language` is from the command line, and holds until another is chosen.
    MainWindow(kit::Preferences& preferences, const QString& dataFolder, const QString& language = {});
    ~MainWindow() override;

    /// Opens, starts, hosts or joins the game that the options name; else resumes; else shows the start page.
    void launch(const LaunchOptions& options);

    void showStartPage();
    /// Leaves the open game for later.
    void showFriends();
    /// A page of no game, which `make` builds now and after each change of language.
    void showPage(std::function<kit::Page*()> make) { present({std::move(make)}); }
    /// After a game with a friend, to propose to that friend.
    void askForOtherRules();
    void showHistory();
    void showStatistics();
    void askForNewGame(storage::GameKind kind);
    void askToStart(const storage::Record& record);
    void resume(storage::GameKind kind);
    /// From the command line, for the next game.
    std::optional<Seed> givenSeed() const { return overrides_.seed; }
    /// Plays the finished game on show again, against `level` if one is given.
    void rematch(const std::optional<storage::Opponent>& level = {});
    /// Replays the game on show from that position, as that seat saw it.
    void reviewAt(int position, Seat seat);
    void askToSurrender();
    void saveAs();

    /// Of the game or replay on show.
    std::optional<storage::GameKind> shownKind() const { return screen_.kind; }
    bool canSurrender() const;

    kit::Preferences& preferences() { return preferences_; }
    control::GameController& controller() { return controller_; }
    friends::Lobby& lobby() { return lobby_; }
    friends::LinkPresenter& linkPresenter() { return linkPresenter_; }
    RecordFiles& files() { return files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// A page and how to make it again.
    struct Screen {
        std::function<kit::Page*()> make;
        std::optional<storage::GameKind> kind; ///< Empty, like the record, where no game is on show.
        std::function<storage::Record()> record;
        bool live = false; ///< It shows the controller's match.
        void (MainWindow::*back)() = &MainWindow::showMatch;
    };

    void present(Screen screen);
    void rebuildPage();
    void review();
    /// The open game, behind a cover if it is one of two people's secret; else the start page.
    void showMatch();
    void showLobby();
    void showCover();
    void showGame();
    void showReplay(const storage::Record& record, const QString& historyFile = {});
    kit::Page* makeStartPage();
    void open(const storage::Record& record);

    /// Asks first if the open game could never be resumed.
    void askToLeave(const std::function<void()>& leave);
    bool leavingEndsGame() const;
    void connectNetwork();
    void askToHost(storage::GameKind kind);
    void askForOffer(storage::GameKind kind, friends::HostForm* choices,
                     const std::function<void(const net::Offer&)>& chosen);
    void host(storage::GameKind kind, const Hosting& hosting);
    void freezeIfHalted();
    void alert(kit::Sound sound);
    void applyPreferences();
    void useLanguage(const QString& language);

    kit::Preferences& preferences_;
    QString dataFolder_;
    Language language_;
    QString languageChoice_;
    control::GameController controller_;
    RecordFiles files_;
    friends::Lobby lobby_{friendGames(), preferences_, controller_};
    friends::HostFinder hostFinder_{preferences_, controller_};
    friends::LinkPresenter linkPresenter_{friendGames(), *this, controller_};
    sound::SoundPlayer sounds_{preferences_};
    Overrides overrides_; ///< The seed serves one game; who starts holds for its rematches too.
    Screen screen_;
    kit::PressGuard pressGuard_;
    CursorMemory cursors_;
    kit::ReaderArrival readerArrival_{kit::reportFocus};
    QString replayedPath_; ///< Where the history's cursor goes on the way back from a replay.
    MainMenu* menu_ = nullptr;
};

} // namespace gridfire::ui::shell
