#pragma once

#include "ui/shell/game_module.h"

#include <typeindex>

namespace gridfire::ui::shell {

/// Shows one page at a time, and leads from each to the next. It starts and ends no game.
class Navigator : public QObject {
    Q_OBJECT

public:
    explicit Navigator(MainWindow& window);

    /// A page of no game, which `make` builds now and after each change of language.
    void showPage(std::function<kit::Page*()> make) { present({std::move(make)}); }
    void showLobby();
    void showHistory();
    void showStatistics();
    replay::ReplayPage& showReplay(const storage::Record& record, const QString& historyFile = {});
    void rebuildPage();

    /// Of the game or replay on show.
    std::optional<storage::GameKind> shownKind() const { return screen_.kind; }
    std::optional<storage::Record> shownRecord() const;
    bool showsHome() const { return screen_.home; }
    bool showsMatch() const { return screen_.live; }

signals:
    void pageChanged();

private:
    /// A page and how to make it again.
    struct Screen {
        std::function<kit::Page*()> make;
        std::optional<storage::GameKind> kind; ///< Empty, like the record, where no game is on show.
        std::function<storage::Record()> record;
        bool live = false; ///< It shows the controller's match.
        bool home = false;
        std::function<void()> back; ///< Empty where Back leads to the match.
    };

    void present(Screen screen);
    void followCursors(kit::Page& page);
    void forgetCursors();
    void freezeIfHalted();
    /// The open game, behind a cover if it is one of two people's secret; else the start page.
    void showMatch();
    void showCover();
    void showGame();

    MainWindow& window_;
    control::GameController& controller_;
    Screen screen_;
    /// The boards' cursors by the class of their page, while that is away or is being rebuilt.
    std::map<std::type_index, std::vector<Cell>> cursors_;
    std::unique_ptr<QObject> following_; ///< Holds the connections to the cursors on show.
    QString replayedPath_;               ///< Where the history's cursor goes on the way back from a replay.
};

kit::Page* makeStartPage(MainWindow& window);
/// Its list of the unfinished games.
QWidget* makeGameList(MainWindow& window, QWidget* parent);

} // namespace gridfire::ui::shell
