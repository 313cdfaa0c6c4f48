#include "ui/kit/accessibility/focus.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/puzzle/board/desk.h"
#include "ui/puzzle/board/fleet_list.h"
#include "ui/puzzle/parts.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/puzzle/starting.h"

#include <QKeyEvent>
#include <QShortcut>
#include <QTimer>

namespace gridfire::ui::puzzle_view {
namespace {

/// Counts the seconds while the puzzle is on screen and its window in use. A click hides or shows the time.
class Clock : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::puzzle_view::Clock)

public:
    Clock(puzzle::Match& match, kit::Preferences& preferences) : match_(match), preferences_(preferences)
    {
        setFlat(true);
        setCursor(Qt::PointingHandCursor);
        setAccessibleName(tr("Clock"));
        // Ticks are counted, and not the time between them, so that a computer's sleep adds nothing.
        second_.setObjectName("second");
        second_.setInterval(std::chrono::seconds(1));
        connect(&second_, &QTimer::timeout, this, [this] {
            match_.tick();
            refresh();
        });
        kit::onClick(this, this, [this] {
            preferences_.set(kClockSetting, !preferences_.get(kClockSetting));
            refresh();
        });
        refresh();
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate)
            second_.stop();
        else if (isVisible() && (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate))
            second_.start();
        return QPushButton::event(event);
    }

private:
    void refresh()
    {
        const bool shown = preferences_.get(kClockSetting);
        setText(shown ? PuzzleWords::time(match_.body().seconds) : "–:––");
        setToolTip(shown ? tr("Hide the time") : tr("Show the time"));
        if (!hasFocus()) // Or a screen reader would speak every second.
            setAccessibleDescription(shown ? text() : toolTip());
        if (match_.over())
            second_.stop();
    }

    puzzle::Match& match_;
    kit::Preferences& preferences_;
    QTimer second_{this};
};

/// Where a puzzle is solved.
class PuzzlePage : public kit::Page {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::puzzle_view::PuzzlePage)

public:
    PuzzlePage(puzzle::Match& match, kit::Preferences& preferences)
        : match_(match), preferences_(preferences), undo_(kit::makeButton(tr("Undo"), Qt::CTRL | Qt::Key_Z)),
          redo_(kit::makeButton(tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z)),
          bookmark_(kit::makeButton({}, Qt::CTRL | Qt::Key_B)),
          keep_(kit::makeButton(tr("Keep", "the marks"), Qt::CTRL | Qt::SHIFT | Qt::Key_B))
    {
        QLayout* tools = kit::makeColumn(
            {kit::makeRow({{undo_, 1}, {redo_, 1}}), kit::makeRow({{bookmark_, 1}, {keep_, 1}})});
        desk_ = new Desk(scene_, {makeFleetCard(), tools, {makeCoach(match, *scene_), 1}});
        setLayout(kit::makeColumn({status_, {desk_, 1}}, {.margins = QMargins(10, 8, 10, 8)}));
        setSidePanel(desk_->side());
        // A click on a button leaves the keyboard on the grid.
        for (QPushButton* button : findChildren<QPushButton*>())
            button->setFocusPolicy(Qt::TabFocus);
        kit::orderTabs(*this, {&desk_->view(), desk_->side()});

        kit::onClick(undo_, this, [&match] { match.goBackTo(match.record().moveCount() - 1); });
        kit::onClick(redo_, &match, &puzzle::Match::redo);
        kit::onClick(keep_, this, [&match] { match.setBookmark(false); });
        kit::onClick(bookmark_, this, [&match] {
            const std::optional<int> bookmark = match.body().bookmark;
            match.goBackTo(bookmark.value_or(match.record().moveCount()));
            match.setBookmark(!bookmark);
        });
        new QShortcut(Qt::CTRL | Qt::Key_Y, redo_, redo_, &QPushButton::click);
        new QShortcut(QKeySequence::Copy, this, this, [this] { copyCode(*this, match_.body().puzzle); });
        connect(&match, &puzzle::Match::edited, this, &PuzzlePage::refresh);
        connect(&match, &puzzle::Match::moved, this, &PuzzlePage::celebrate);
        if (match.body().lesson)
            preferences.set(kTaughtSetting, true);
        refresh();
    }

protected:
    /// After the lesson, Enter leads on to the first real puzzle.
    void keyPressEvent(QKeyEvent* event) override
    {
        const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        const bool onButton = qobject_cast<QAbstractButton*>(focusWidget()) != nullptr;
        if (enter && !onButton && match_.body().lesson && match_.over())
            emit restartRequested();
        else
            Page::keyPressEvent(event);
    }

private:
    QWidget* makeFleetCard()
    {
        const bool lesson = match_.body().lesson;
        QPushButton* corner =
            lesson ? kit::onClick(kit::makeLink(tr("Skip the lesson")), this, &Page::restartRequested)
                   : new Clock(match_, preferences_);
        QLayout* header =
            kit::makeRow({{kit::makeLabel(fleet_->accessibleName(), kit::TextRole::Heading), 1}, corner});
        return new kit::Card(kit::makeColumn({header, fleet_}, {2, QMargins(10, 3, 10, 10)}));
    }

    void celebrate()
    {
        std::vector<puzzle::Ship> launched = match_.progress().whole;
        std::erase_if(launched, [this](const puzzle::Ship& ship) {
            return !match_.over() && std::ranges::count(whole_, ship) > 0;
        });
        whole_ = match_.progress().whole;
        for (const puzzle::Ship& ship : launched) {
            if (preferences_.get(kit::kMotionSetting))
                scene_->launch(ship);
        }
        if (!launched.empty())
            emit soundRequested(match_.over() ? kit::Sound::Victory : kit::Sound::Place);
        if (match_.over()) {
            preferences_.set(kTaughtSetting, true);
            emit ended();
        }
    }

    void refresh()
    {
        const bool bookmarked = match_.body().bookmark.has_value();
        fleet_->setProgress(match_.progress());
        desk_->view().setInteractive(!match_.over());
        undo_->setEnabled(match_.underWay());
        redo_->setEnabled(match_.canRedo());
        bookmark_->setEnabled(!match_.over());
        bookmark_->setText(bookmarked ? tr("Return", "to the bookmark") : tr("Set a bookmark"));
        keep_->setVisible(bookmarked);

        using Tone = kit::StatusLine::Tone;
        const QString name = PuzzleWords::fullName(match_.record());
        const QString breach = PuzzleWords::breach(match_);
        const auto& found = match_.progress().found;
        if (match_.over())
            status_->say(name, fleet_->accessibleDescription(), Tone::Success);
        else if (!breach.isEmpty())
            status_->say(tr("A rule is broken"), breach, Tone::Enemy);
        else if (bookmarked)
            status_->say(name, tr("Try an idea. You can then return to the bookmark, or keep your marks."));
        else if (match_.body().moves.empty() || match_.body().lesson)
            status_->say(name, PuzzleWords::goal());
        else
            status_->say(name,
                         tr("Ships found: %1 of %2.").arg(std::ranges::count(found, true)).arg(found.size()));
    }

    puzzle::Match& match_;
    kit::Preferences& preferences_;
    std::vector<puzzle::Ship> whole_ = match_.progress().whole; ///< Before the latest move.
    PuzzleScene* scene_ = makeMarkingScene(match_);
    kit::StatusLine* status_ = new kit::StatusLine;
    FleetList* fleet_ = new FleetList(match_.body().puzzle.fleet);
    QPushButton* undo_;
    QPushButton* redo_;
    QPushButton* bookmark_;
    QPushButton* keep_;
    Desk* desk_;
};

} // namespace

kit::Page* makePuzzlePage(control::SeatView& view, kit::Preferences& preferences, control::Caches& /*caches*/)
{
    return new PuzzlePage(static_cast<puzzle::View&>(view).match(), preferences);
}

} // namespace gridfire::ui::puzzle_view
