#pragma once

#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/page.h"
#include "ui/shell/result/game_result.h"

namespace gridfire::ui::result {

class Banner;

/// Who won and how, the running score, and what to do next. It takes the focus itself, so that a screen
/// reader reads it out and a key meant for the game presses no button.
class ResultCard : public kit::Card {
    Q_OBJECT

public:
    /// `page` shows the game that has ended.
    ResultCard(const GameResult& result, shell::MainWindow& window, kit::Page& page);

    /// Fills in what was still pending. It must be of the same game.
    void present(const GameResult& result);
    /// The caller connects it.
    QPushButton& rematchButton() const { return *rematch_; }
    void throwConfetti();

signals:
    void foldRequested();

private:
    QLayout* makeScoreboard(const GameResult& result);
    QLayout* makeLessons(const GameResult& result);
    QLayout* makeButtons(const GameResult& result);
    QLayout* makeLinks(const GameResult& result, kit::Page& page);

    shell::MainWindow& window_;
    Banner* banner_;
    QLabel* score_;
    QLabel* honour_;
    QLabel* verdict_;
    QPushButton* rematch_ = nullptr;
    QLabel* facts_;
    kit::Announcer* announcer_;
};

/// "You 2 – 1 Captain".
QString scoreLine(const GameResult& result);

/// Adds to the page of the window's game what only the history knows: the record against the opponent, and
/// the result card once the game is over.
void followToTheEnd(shell::MainWindow& window, kit::Page& page);

} // namespace gridfire::ui::result
