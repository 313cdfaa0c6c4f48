#include "control/background_job.h"
#include "puzzle/ai/reasoner.h"
#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/puzzle/parts.h"
#include "ui/puzzle/puzzle_words.h"

#include <QScrollBar>
#include <QTimer>

namespace gridfire::ui::puzzle_view {
namespace {

/// The line or cell that a step is about.
std::vector<Cell> subjectOf(const puzzle::Step& step, BoardSize size)
{
    if (step.cell)
        return {*step.cell};
    return step.line ? step.line->cells(size) : std::vector<Cell>();
}

Spotlight spotlightOn(const puzzle::Step& step, BoardSize size)
{
    Spotlight spotlight{.lit = subjectOf(step, size), .places = step.places, .decided = step.decided};
    if (step.rule != puzzle::Rule::Suppose)
        return spotlight;
    const puzzle::Case& trial = step.cases.front();
    spotlight.supposed = {trial.supposed};
    for (const puzzle::Step& link : trial.chain)
        spotlight.supposed.push_back(link.decided);
    spotlight.lit = subjectOf(trial.chain.back(), size);
    spotlight.places = trial.chain.back().places;
    return spotlight;
}

/// A hint takes three presses: it points at the place, gives the reason, and makes the move. In the lesson
/// the coach explains each step unasked, and waits for the player to make it.
class Coach : public kit::Card {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::puzzle_view::Coach)

public:
    Coach(puzzle::Match& match, PuzzleScene& scene) : match_(match), scene_(scene)
    {
        text_->setObjectName("advice");
        scroll_->setMinimumHeight(3 * fontMetrics().lineSpacing());
        scroll_->setAccessibleName(tr("Hint"));
        // Tab stops there only while there is something to scroll to.
        connect(scroll_->verticalScrollBar(), &QScrollBar::rangeChanged, this,
                [this](int /*least*/, int most) {
                    scroll_->setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus);
                });
        QPushButton* check = kit::makeButton(tr("Check"), Qt::CTRL | Qt::Key_K);
        main_->setDefault(true);
        QLabel* cost = nullptr;
        if (!match.body().lesson) {
            cost = kit::makeLabel(tr("These mark the game as assisted:"), kit::TextRole::Muted);
            cost->setFont(kit::scaledFont(font(), 0.9));
        }
        setLayout(kit::makeColumn({heading_, {scroll_, 1}, cost, kit::makeRow({{check, 1}, {main_, 1}})}));
        kit::onClick(check, this, [this] { ask(Question::Check); });
        kit::onClick(main_, this, [this] { next_ ? std::function(next_)() : ask(Question::Hint); });
        connect(&match, &puzzle::Match::moved, this, &Coach::follow);
        rest();
        follow();
    }

private:
    enum class Question { Hint, Check };

    struct Answer {
        QString trouble; ///< Why the puzzle can have no hint.
        std::vector<Cell> wrong;
        std::optional<puzzle::Step> step;
    };

    // A hint stays on show while the player carries it out by hand.
    void follow()
    {
        setEnabled(!match_.over());
        if (step_ && !match_.over()) {
            puzzle::Marks expected = marksAtStep_;
            bool left = false;
            for (const auto [cell, mark] : step_->decided.move()) {
                left = left || match_.marks()[cell] != mark;
                if (match_.marks()[cell] == mark)
                    expected[cell] = mark;
            }
            if (left && expected == match_.marks())
                return;
        }
        job_.cancel();
        step_.reset();
        next_ = nullptr; // Until the next hint is ready, there is nothing to mark.
        if (match_.body().lesson && !match_.over())
            ask(Question::Hint);
        else
            rest();
    }

    void rest()
    {
        heading_->setText(tr("How to play"));
        text_->setText(PuzzleWords::controls());
        main_->setText(tr("Hint"));
        scene_.setSpotlight({});
    }

    void ask(Question question)
    {
        const auto work = [asked = match_.body().puzzle, marks = match_.marks(),
                           question](const std::stop_token& stop) {
            const auto solutions = solve(asked, puzzle::Budget(stop));
            Answer answer{PuzzleWords::trouble(solutions)};
            if (!answer.trouble.isEmpty())
                return answer;
            answer.wrong = puzzle::wrongMarks(marks, solutions->front());
            if (question == Question::Check || !answer.wrong.empty())
                return answer;
            answer.step = nextStep(asked, solutions->front(), marks, puzzle::Budget(stop));
            if (!answer.step)
                answer.trouble = tr("The next step would take too much work to find.");
            return answer;
        };
        job_.run(work, [this, question](const Answer& answer) { tell(answer, question); });
        QTimer::singleShot(std::chrono::milliseconds(200), this, [this] {
            if (job_.busy())
                say(tr("Thinking…"), {});
        });
    }

    void tell(const Answer& answer, Question question)
    {
        step_ = answer.step;
        marksAtStep_ = match_.marks();
        if (!answer.trouble.isEmpty())
            return say(tr("No hint"), answer.trouble);
        match_.countHint();
        if (step_)
            return match_.body().lesson ? explain() : point();
        if (answer.wrong.empty())
            return say(tr("So far, so good"), tr("Every mark is right."));
        const auto [first, movesBefore] = oldestMark(match_.body().moves, answer.wrong);
        const std::vector<Cell> shown = question == Question::Check ? answer.wrong : std::vector{first};
        const QString text = shown.size() == 1 ? tr("The mark at %1 is wrong.")
                                               : tr("The crossed marks are wrong. The first of them was %1.");
        say(tr("A mistake"), text.arg(wording().name(first)) + ' ' + tr("You can go back to just before it."),
            {.wrong = shown}, tr("Go back"), [this, moves = movesBefore] { match_.goBackTo(moves); });
    }

    void point()
    {
        std::vector<Cell> lit = subjectOf(*step_, scene_.board());
        if (step_->rule == puzzle::Rule::NoShipFits)
            lit = {*step_->decided.cells().begin()};
        say(tr("Hint"), wording().pointer(*step_), {.lit = lit}, tr("Why?"), [this] { explain(); });
    }

    void explain()
    {
        QStringList paragraphs = wording().explanation(*step_);
        if (step_->rule == puzzle::Rule::Suppose) {
            for (qsizetype link = 0; link + 1 < paragraphs.size(); ++link)
                paragraphs[link].prepend(QString("%1. ").arg(link + 1));
            paragraphs.last().prepend('\n');
        }
        const bool lesson = match_.body().lesson;
        if (lesson)
            paragraphs << QString() << howToMake(*step_);
        say(lesson ? tr("Try it") : tr("Hint"), paragraphs.join('\n'), spotlightOn(*step_, scene_.board()),
            tr("Mark it"), [this] { match_.play(step_->decided.move()); });
    }

    static QString howToMake(const puzzle::Step& step)
    {
        if (step.rule == puzzle::Rule::LineFull)
            return tr("Click its green total, or press X in that line, to fill in the water.");
        if (step.decided.move().front().mark == puzzle::Mark::Ship)
            return tr("Click a cell to mark a ship, or drag along several. The key is S.");
        return tr("Right-click a cell to mark water, or drag along several. The key is W.");
    }

    /// `next` is what the main button then does, and `button` its text.
    void say(const QString& heading, const QString& text, Spotlight spotlight = {},
             const QString& button = {}, std::function<void()> next = {})
    {
        heading_->setText(heading);
        text_->setText(text);
        scroll_->verticalScrollBar()->setValue(0);
        main_->setText(next ? button : tr("Hint"));
        next_ = std::move(next);
        scene_.setSpotlight(std::move(spotlight));
        announcer_->announce(text.isEmpty() ? heading : text);
    }

    puzzle::Match& match_;
    PuzzleScene& scene_;
    std::optional<puzzle::Step> step_; ///< The one on show.
    puzzle::Marks marksAtStep_;
    std::function<void()> next_;
    QLabel* heading_ = kit::makeLabel({}, kit::TextRole::Heading);
    QLabel* text_ = kit::makeLabel({}, kit::TextRole::Body, Qt::AlignTop);
    QScrollArea* scroll_ = kit::makeScrollArea(text_);
    QPushButton* main_ = kit::makeButton({}, Qt::CTRL | Qt::Key_I);
    kit::Announcer* announcer_ = new kit::Announcer(this);
    control::BackgroundJob job_{this};
};

} // namespace

QWidget* makeCoach(puzzle::Match& match, PuzzleScene& scene)
{
    return new Coach(match, scene);
}

} // namespace gridfire::ui::puzzle_view
