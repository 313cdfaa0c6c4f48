#include "ui/puzzle/puzzle_page.h"

#include "ui/kit/accessibility/tab_order.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/puzzle/board/desk.h"
#include "ui/puzzle/board/fleet_list.h"
#include "ui/puzzle/board/marking_scene.h"
#include "ui/puzzle/clock.h"
#include "ui/puzzle/coach.h"
#include "ui/puzzle/puzzle_menu.h"
#include "ui/puzzle/puzzle_settings.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/shell/main_window.h"

#include <QBoxLayout>
#include <QLabel>
#include <QShortcut>

namespace gridfire::ui::puzzle_view {

PuzzlePage::PuzzlePage(puzzle::Match& match, kit::Preferences& preferences)
    : match_(match), preferences_(preferences), scene_(new MarkingScene(match.body().puzzle)),
      status_(new kit::StatusLine), desk_(new Desk(scene_)), fleet_(new FleetList(match.body().puzzle.fleet)),
      coach_(new Coach(match, *scene_))
{
    desk_->column().addWidget(makeFleetCard());
    desk_->column().addLayout(makeTools());
    desk_->column().addWidget(coach_, 1);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(10, 8, 10, 8);
    page->addWidget(status_);
    page->addWidget(desk_, 1);
    setSidePanel(desk_->side());
    // A click on a button leaves the keyboard on the grid.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setFocusPolicy(Qt::TabFocus);
    kit::orderTabs(*this, {&desk_->view(), fleet_->parentWidget(), undo_, redo_, bookmark_, keep_, coach_});

    connect(scene_, &MarkingScene::moveMade, &match, &puzzle::Match::play);
    connect(&match, &puzzle::Match::changed, this, &PuzzlePage::followMatch);
    new QShortcut(QKeySequence::Copy, this, this,
                  [this] { PuzzleMenu::copyCode(*this, match_.body().puzzle); });
    if (match.body().lesson)
        preferences.set(kTaughtSetting, true);
    refresh();
    coach_->follow();
}

QWidget* PuzzlePage::makeFleetCard()
{
    const bool lesson = match_.body().lesson;
    QPushButton* more = kit::makeLink(lesson ? tr("Skip the lesson") : tr("More…"));
    connect(more, &QPushButton::clicked, this, [this, more, lesson] {
        if (lesson) {
            emit restartRequested();
            return;
        }
        auto* menu = new PuzzleMenu(*qobject_cast<shell::MainWindow*>(window()), window());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->popup(more->mapToGlobal(more->rect().bottomRight()) - QPoint(menu->sizeHint().width(), 0));
    });
    auto* header = new QHBoxLayout;
    header->addWidget(kit::makeLabel(fleet_->accessibleName(), kit::TextRole::Heading), 1);
    if (!lesson)
        header->addWidget(new Clock(match_, preferences_));
    header->addWidget(more);
    auto* card = new kit::Card;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(10, 3, 10, 10);
    column->setSpacing(2);
    column->addLayout(header);
    column->addWidget(fleet_);
    return card;
}

QLayout* PuzzlePage::makeTools()
{
    undo_ = kit::makeButton(tr("Undo"), Qt::CTRL | Qt::Key_Z);
    redo_ = kit::makeButton(tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    new QShortcut(Qt::CTRL | Qt::Key_Y, redo_, redo_, &QPushButton::click);
    bookmark_ = kit::makeButton({}, Qt::CTRL | Qt::Key_B);
    keep_ = kit::makeButton(tr("Keep", "the marks"), Qt::CTRL | Qt::SHIFT | Qt::Key_B);
    connect(undo_, &QPushButton::clicked, this, [this] { match_.goBackTo(moves_ - 1); });
    connect(redo_, &QPushButton::clicked, &match_, &puzzle::Match::redo);
    connect(keep_, &QPushButton::clicked, this, [this] { match_.setBookmark(false); });
    connect(bookmark_, &QPushButton::clicked, this, [this] {
        const std::optional<int> bookmark = match_.body().bookmark;
        match_.goBackTo(bookmark.value_or(moves_));
        match_.setBookmark(!bookmark);
    });
    auto* rows = new QVBoxLayout;
    for (const auto& [left, right] : {std::pair(undo_, redo_), std::pair(bookmark_, keep_)}) {
        auto* row = new QHBoxLayout;
        row->addWidget(left, 1);
        row->addWidget(right, 1);
        rows->addLayout(row);
    }
    return rows;
}

void PuzzlePage::followMatch()
{
    const bool moved = match_.record().moveCount() != moves_;
    if (!moved && match_.body().bookmark == bookmarked_) // It was only the clock, or the count of hints.
        return;
    std::vector<puzzle::Ship> launched = match_.progress().whole;
    std::erase_if(launched, [this](const puzzle::Ship& ship) {
        return !match_.over() && std::ranges::count(whole_, ship) > 0;
    });
    refresh();
    if (moved)
        coach_->follow();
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

void PuzzlePage::refresh()
{
    const puzzle::Body& body = match_.body();
    moves_ = match_.record().moveCount();
    bookmarked_ = body.bookmark;
    whole_ = match_.progress().whole;
    scene_->cancel();
    scene_->setMarks(match_.marks());
    scene_->setBookmarked(body.bookmark ? marksAfter(body.puzzle, std::span(body.moves).first(*body.bookmark))
                                        : puzzle::Marks());
    fleet_->setProgress(match_.progress());
    desk_->view().setInteractive(!match_.over());
    coach_->setEnabled(!match_.over());
    undo_->setEnabled(match_.underWay());
    redo_->setEnabled(match_.canRedo());
    bookmark_->setEnabled(!match_.over());
    bookmark_->setText(body.bookmark ? tr("Return", "to the bookmark") : tr("Set a bookmark"));
    keep_->setVisible(body.bookmark.has_value());
    showStatus();
}

void PuzzlePage::showStatus()
{
    using Tone = kit::StatusLine::Tone;
    const QString name = PuzzleWords::fullName(match_.record());
    const QString breach = PuzzleWords::breach(match_.body().puzzle, match_.progress());
    const auto& found = match_.progress().found;
    if (match_.over())
        status_->say(tr("Solved!"), name, Tone::Success);
    else if (!breach.isEmpty())
        status_->say(tr("A rule is broken"), breach, Tone::Enemy);
    else if (bookmarked_)
        status_->say(name, tr("Try an idea. You can then return to the bookmark, or keep your marks."));
    else if (moves_ == 0 || match_.body().lesson)
        status_->say(name, PuzzleWords::goal());
    else
        status_->say(name,
                     tr("Ships found: %1 of %2.").arg(std::ranges::count(found, true)).arg(found.size()));
}

} // namespace gridfire::ui::puzzle_view
