#pragma once

#include "support/suite.h"
#include "ui/board/board_view.h"
#include "ui/shell/main_window.h"

#include <QTemporaryDir>

class QAbstractButton;

namespace gridfire::test {

/// The real main window, with settings and games of its own, at instant speed. Input goes in through its
/// QWindow, the way a person's does, so focus, shortcuts, grabs and modal dialogs all take part.
class GameWindow {
public:
    /// Launched as `gridfire ARGUMENTS` would be.
    explicit GameWindow(const QStringList& arguments = {});
    ~GameWindow();

    /// From the next launch on.
    void keepSettingsIn(const QString& folder);
    void keepGamesIn(const QString& folder) { dataFolder_ = folder; }

    /// False after quit(), and after a launch that another window has taken.
    bool isOpen() const { return window_ != nullptr; }
    void quit();
    /// Gives it the keyboard, where there are two.
    void activate() const;

    /// Quits, and launches again with the same settings and games.
    void relaunch(const QStringList& arguments = {});

    ui::shell::MainWindow& window() const { return *window_; }
    ui::kit::Preferences& preferences() const { return *preferences_; }
    QString dataFolder() const { return dataFolder_; }

    control::Match& match() const { return *window_->controller().match(); }
    storage::Record record() const { return match().record(); }

    /// The view that is on screen.
    template <class View = control::SeatView>
    View& seatView() const
    {
        return dynamic_cast<View&>(*window_->controller().view());
    }

    // These find what is on show now, by its accessible name or its text; a dialog hides the page.
    ui::board::BoardView& board(const QString& name) const;
    QAbstractButton* button(const QString& text) const;
    QString status() const;
    /// What a screen reader calls the cell.
    QString cellLabel(const QString& boardName, Cell cell) const;
    /// The text of the open message box; empty if there is none.
    QString message() const;

    /// In the window's coordinates.
    QPoint pointOf(const QString& boardName, QPointF scenePoint) const;
    QPoint centreOf(const QString& boardName, Cell cell) const;

    void clickCell(const QString& boardName, Cell cell, Qt::MouseButton mouseButton = Qt::LeftButton) const;
    void press(const QString& buttonText) const;
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& text) const;

    /// Waits for the computer to finish its turn, and the disk its writing.
    void waitForComputer() const;
    /// Lets layouts, focus changes and deferred deletions happen.
    static void settle();

private:
    QWidget& frontmost() const;

    QTemporaryDir home_;
    QString dataFolder_ = home_.filePath("data");
    QString settingsHome_;
    std::unique_ptr<ui::kit::Preferences> preferences_;
    std::unique_ptr<ui::shell::MainWindow> window_;
};

} // namespace gridfire::test
