#pragma once

#include "ui/friends/link_presenter.h"
#include "ui/friends/lobby.h"
#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/sound/sound_player.h"
#include "ui/shell/games/game_news.h"
#include "ui/shell/games/hand_over.h"
#include "ui/shell/language.h"
#include "ui/shell/launcher.h"
#include "ui/shell/navigator.h"
#include "ui/shell/record_files.h"

#include <QMainWindow>

namespace gridfire::ui::shell {

/// Holds the parts that outlive a page, and keeps them in step with the settings.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `language` is from the command line, and holds until another is chosen.
    MainWindow(kit::Preferences& preferences, const QString& dataFolder, const QString& language = {});
    ~MainWindow() override;

    void askToSurrender();
    bool canSurrender() const;

    kit::Preferences& preferences() { return preferences_; }
    control::GameController& controller() { return controller_; }
    friends::Lobby& lobby() { return lobby_; }
    friends::LinkPresenter& linkPresenter() { return linkPresenter_; }
    RecordFiles& files() { return files_; }
    Language& language() { return language_; }
    sound::SoundPlayer& sounds() { return sounds_; }
    GameNews& news() { return news_; }
    HandOver& handOver() { return handOver_; }
    Navigator& navigator() { return navigator_; }
    Launcher& launcher() { return launcher_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void applyPreferences();
    void useLanguage(const QString& language);

    kit::Preferences& preferences_;
    Language language_;
    QString languageChoice_;
    control::OtherWindows otherWindows_; ///< Goes after the controller, so that they find its games free.
    control::GameController controller_;
    GameNews news_{controller_};
    HandOver handOver_{*this, otherWindows_};
    RecordFiles files_{*this};
    friends::Lobby lobby_{preferences_, controller_};
    friends::LinkPresenter linkPresenter_{*this, controller_};
    sound::SoundPlayer sounds_{preferences_};
    Navigator navigator_{*this};
    Launcher launcher_{*this};
    kit::ReaderArrival readerArrival_{kit::reportFocus};
};

/// The window's menus and shortcuts, in the present language.
QMenuBar* makeMenuBar(MainWindow& window);

/// Gives the window its last size and place, or else a first size. Either suits the font and the screen.
void restoreSize(QWidget& window, const kit::Preferences& preferences);

} // namespace gridfire::ui::shell
