#pragma once

#include "control/background_job.h"
#include "puzzle/ai/step.h"
#include "puzzle/play/match.h"
#include "ui/kit/widgets/card.h"
#include "ui/puzzle/board/puzzle_scene.h"

class QLabel;
class QPushButton;
class QScrollArea;

namespace gridfire::ui::kit {
class Announcer;
} // namespace gridfire::ui::kit

namespace gridfire::ui::puzzle_view {

/// Hint and Check. A hint takes three presses: it points at the place, gives the reason, and makes the move.
/// In the lesson the coach explains each step unasked, and waits for the player to make it.
class Coach : public kit::Card {
    Q_OBJECT

public:
    Coach(puzzle::Match& match, PuzzleScene& scene);

    /// To be called when the marks have changed.
    void follow();

private:
    enum class Question { Hint, Check };
    struct Answer;

    void ask(Question question);
    void tell(const Answer& answer, Question question);
    void tellMistake(const std::vector<Cell>& wrong);
    void point();
    void explain();
    void rest();
    /// `next` is what the main button then does, and `button` its text.
    void say(const QString& heading, const QString& text, Spotlight spotlight = {},
             const QString& button = {}, std::function<void()> next = {});

    puzzle::Match& match_;
    PuzzleScene& scene_;
    std::optional<puzzle::Step> step_; ///< The one on show.
    puzzle::Marks marksAtStep_;
    std::function<void()> next_;
    QLabel* heading_;
    QLabel* text_;
    QScrollArea* scroll_;
    QPushButton* main_;
    kit::Announcer* announcer_;
    control::BackgroundJob job_{this};
};

} // namespace gridfire::ui::puzzle_view
