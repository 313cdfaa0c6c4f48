#pragma once

#include "ui/kit/widgets/card.h"
#include "ui/shell/result/game_result.h"

class QLabel;
class QPushButton;

namespace gridfire::ui::kit {
class Announcer;
} // namespace gridfire::ui::kit

namespace gridfire::ui::result {

class Banner;

/// Who won and how, the running score, and what to do next. It takes the focus itself, so that a screen
/// reader reads it out and a key meant for the game presses no button.
class ResultCard : public kit::Card {
    Q_OBJECT

public:
    ResultCard(const GameResult& result, QWidget* parent);

    /// Fills in what was still pending. It must be of the same game.
    void present(const GameResult& result);
    void showRematch(Rematch rematch);
    void throwConfetti();

signals:
    void rematchRequested();
    void opponentRequested(const gridfire::storage::Opponent& opponent);
    void reviewRequested();
    /// The replay, at that position and through that seat's eyes.
    void momentRequested(int position, gridfire::Seat seat);
    void otherRulesRequested();
    void actionRequested(const gridfire::ui::result::Action& action);
    void homeRequested();
    void foldRequested();

private:
    QLayout* makeScoreboard(const GameResult& result);
    QLayout* makeLessons(const GameResult& result);
    QLayout* makeButtons(const GameResult& result);
    QLayout* makeLinks(const GameResult& result);

    Banner* banner_;
    QLabel* score_;
    QLabel* honour_;
    QLabel* verdict_;
    QPushButton* rematch_ = nullptr;
    QLabel* facts_;
    kit::Announcer* announcer_;
};

/// Gives a Rematch button the text and the state for that.
void dressRematchButton(QPushButton& button, Rematch rematch);

/// What the button for another game says.
QString againText(const GameResult& result);

/// "You 2 – 1 Captain".
QString scoreLine(const GameResult& result);

} // namespace gridfire::ui::result
