#pragma once

#include <QMenuBar>

namespace gridfire::ui::shell {

class MainWindow;

/// The window's menus and shortcuts.
class MainMenu : public QMenuBar {
    Q_OBJECT

public:
    explicit MainMenu(MainWindow& window);

    /// Enables what applies to the page on show.
    void refresh();

private:
    void addGameMenu();
    void addViewMenu();
    void addHelpMenu();
    void listRecentFiles(QMenu& menu);

    MainWindow& window_;
    QAction* saveAs_ = nullptr;
    QAction* surrender_ = nullptr;
    QAction* abandon_ = nullptr;
};

} // namespace gridfire::ui::shell
