#pragma once

#include "ui/kit/widgets/sound.h"

#include <QPushButton>

namespace gridfire::ui::kit {

/// The part of a side panel that the window lays the conversation with a friend on. That outlives the pages,
/// so that a line being typed keeps its text and the keyboard.
class ConversationRoom : public QWidget {
    Q_OBJECT

public:
    QSize minimumSizeHint() const override { return {0, 11 * fontMetrics().height() / 2}; }
    QSize sizeHint() const override { return {0, 8 * fontMetrics().height()}; }
};

/// One screen of the main window. It can be rebuilt from the game at any moment, which is how a game is
/// resumed and how the language changes.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The rules of the game on this page, as rich text. Empty where the general ones will do.
    virtual QString rulesHtml() const { return {}; }
    /// What makes way for the result. Null if there is none.
    QWidget* sidePanel() const { return sidePanel_; }

signals:
    void soundRequested(gridfire::ui::kit::Sound sound);
    /// The game is over, and the page has shown its last move.
    void ended();
    void surrenderRequested();
    /// The same game again, from its first move.
    void restartRequested();
    void reviewRequested();
    /// To the game in progress, or else the start page.
    void backRequested();
    /// The game has moved on to a stage that another page shows.
    void outdated();

protected:
    void setSidePanel(QWidget* panel) { sidePanel_ = panel; }
    /// Lays squared paper behind the page, in that theme.
    void paintEvent(QPaintEvent* event) override;
    /// Return presses the focused button, as it would in a dialog.
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* sidePanel_ = nullptr;
};

/// Makes its page emit backRequested(), when pressed or on Esc.
class BackButton : public QPushButton {
    Q_OBJECT

public:
    explicit BackButton(Page* page);
};

} // namespace gridfire::ui::kit
