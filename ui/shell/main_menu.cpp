#include "ui/shell/main_menu.h"

#include "ui/kit/widgets/page.h"
#include "ui/shell/help_dialogs.h"
#include "ui/shell/main_window.h"
#include "ui/shell/platform_keys.h"
#include "ui/shell/settings_menu.h"
#include "ui/shell/storage_words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridfire::ui::shell {

MainMenu::MainMenu(MainWindow& window) : window_(window)
{
    addGameMenu();
    addViewMenu();
    addMenu(new SettingsMenu(window.preferences(), this));
    addHelpMenu();
    refresh();
}

void MainMenu::refresh()
{
    saveAs_->setEnabled(window_.navigator().shownKind().has_value());
    surrender_->setEnabled(window_.canSurrender());
    abandon_->setVisible(window_.linkPresenter().canAbandon());
}

void MainMenu::addGameMenu()
{
    QMenu* menu = addMenu(tr("&Game"));
    menu->addAction(tr("&New game…"), QKeySequence::New, this, [this] {
        window_.launcher().askForNewGame(
            window_.navigator().shownKind().value_or(storage::allGames().front()));
    });
    for (const GameModule* game : allModules())
        game->addToGameMenu(*menu, window_);
    menu->addAction(tr("Join a &friend…"), &window_.launcher(), &Launcher::goToFriends);
    menu->addAction(tr("Paste an &invitation or code"), Qt::CTRL | Qt::Key_V, this,
                    [this] { openText(window_, QGuiApplication::clipboard()->text()); });
    menu->addAction(tr("Start &page"), Qt::CTRL | Qt::Key_W, &window_.launcher(), &Launcher::goHome);
    menu->addSeparator();
    menu->addAction(tr("&Open…"), QKeySequence::Open, &window_.files(), &RecordFiles::askToOpen);
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    saveAs_ = menu->addAction(tr("Save &as…"), &window_, &MainWindow::saveAs);
    saveAs_->setShortcuts({Qt::CTRL | Qt::Key_S, Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    menu->addSeparator();
    surrender_ = menu->addAction(tr("&Surrender…"), &window_, &MainWindow::askToSurrender);
    abandon_ = menu->addAction(tr("A&bandon…"), &window_.launcher(), &Launcher::askToAbandonOpenGame);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window_, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        listRecentFiles(*recent);
        refresh();
    });
}

void MainMenu::listRecentFiles(QMenu& menu)
{
    menu.clear();
    for (const QString& path : window_.files().recent()) {
        // A menu would take an ampersand for a mnemonic.
        const QString shown = StorageWords::fileName(path).replace('&', "&&");
        menu.addAction(fontMetrics().elidedText(shown, Qt::ElideMiddle, window_.width() / 2), this,
                       [this, path] { window_.files().open(path); });
    }
    menu.setEnabled(!menu.isEmpty());
}

void MainMenu::addViewMenu()
{
    QMenu* menu = addMenu(tr("&View"));
    menu->addAction(tr("&History"), kHistoryKeys, &window_.navigator(), &Navigator::showHistory);
    menu->addAction(tr("&Statistics"), Qt::CTRL | Qt::Key_T, &window_.navigator(),
                    &Navigator::showStatistics);
    menu->addSeparator();
    menu->addAction(tr("&Full screen"), Qt::Key_F11, this,
                    [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
}

void MainMenu::addHelpMenu()
{
    QMenu* menu = addMenu(tr("&Help"));
    menu->addAction(tr("&Rules"), Qt::Key_F1, this, [this] {
        const QString onScreen = qobject_cast<kit::Page*>(window_.centralWidget())->rulesHtml();
        (new RulesDialog(window_.navigator().shownKind().value_or(storage::allGames().front()), onScreen,
                         &window_))
            ->open();
    });
    menu->addAction(tr("&About Gridfire"), this, [this] { showAbout(&window_); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace gridfire::ui::shell
