#include "ui/war/editor/editor_page.h"

#include "ui/board/board_view.h"
#include "ui/kit/accessibility/tab_order.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/main_window.h"
#include "ui/shell/replay/side_tabs.h"
#include "ui/war/editor/brushes.h"
#include "ui/war/editor/details_form.h"
#include "ui/war/editor/editor_scene.h"
#include "ui/war/editor/fairness_bar.h"
#include "ui/war/editor/map_bar.h"
#include "ui/war/editor/palette.h"
#include "ui/war/editor/side_form.h"
#include "ui/war/editor/trial_game.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QStackedLayout>

namespace gridfire::ui::editor {
namespace {

/// The palette's brush, for the seat that it means on this map.
war::Brush seated(war::Brush brush, Seat own)
{
    std::visit(
        [own](auto& each) {
            if constexpr (requires { each.seat; })
                each.seat = each.seat == Seat::First ? own : opponentOf(own);
        },
        brush);
    return brush;
}

} // namespace

EditorPage::EditorPage(std::shared_ptr<MapDocument> document, shell::MainWindow& window)
    : document_(std::move(document)), window_(window), stack_(new QStackedLayout(this)), desk_(new QWidget),
      bar_(new MapBar(*document_, *this, window)), status_(new kit::StatusLine), field_(new QVBoxLayout),
      palette_(new Palette(*document_)), sides_{new SideForm(*document_, war_view::Army::Own),
                                                new SideForm(*document_, war_view::Army::Enemy)},
      fairness_(new FairnessBar), judge_(kit::makeButton({}, Qt::Key_F6)),
      try_(kit::makeButton(tr("Try it", "a map"), Qt::Key_F5)), panel_(makePanel())
{
    field_->setSpacing(2);
    field_->addWidget(status_);
    auto* columns = new QHBoxLayout;
    columns->addLayout(field_, 1);
    columns->addWidget(panel_);
    auto* rows = new QVBoxLayout(desk_);
    rows->setContentsMargins(8, 6, 8, 8);
    rows->addWidget(bar_);
    rows->addLayout(columns, 1);
    stack_->addWidget(desk_);
    for (QWidget* control : panel_->findChildren<QWidget*>())
        control->installEventFilter(this);

    connect(document_.get(), &MapDocument::changed, this, &EditorPage::showMap);
    connect(bar_, &MapBar::told, this, &EditorPage::tell);
    connect(palette_, &Palette::changed, this, &EditorPage::showBrush);
    for (const Seat side : kSeats)
        connect(sides_[side], &SideForm::goalChosen, this, &EditorPage::showBrush);
    connect(fairness_, &QProgressBar::valueChanged, this, &EditorPage::showFairness);
    connect(try_, &QPushButton::clicked, this, &EditorPage::tryIt);
    connect(judge_, &QPushButton::clicked, this, [this] {
        const storage::MapFile& map = document_->map();
        news_.clear();
        fairness_->running() ? fairness_->clear()
                             : fairness_->start(gameOn(map, map.setup.starter).setup, map.ownSeat());
        showFairness();
    });
    showMap();
    if (document_->unsaved())
        tell(tr("Your draft is as you left it."));
}

// The parts refer to the document, which Qt would destroy before them.
EditorPage::~EditorPage()
{
    for (QObject* part : findChildren<QObject*>())
        part->disconnect(this);
    delete desk_;
}

bool EditorPage::eventFilter(QObject* /*control*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        document_->endStep();
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
           key.keyCombination() == (Qt::CTRL | Qt::Key_Y);
}

QWidget* EditorPage::makePanel()
{
    auto* tabs = new replay::SideTabs;
    tabs->add(tr("Brushes"), palette_);
    tabs->add(tr("Your side"), sides_.first);
    tabs->add(tr("Enemy"), sides_.second);
    tabs->add(tr("Details"), new DetailsForm(*document_));
    try_->setDefault(true);
    auto* panel = new QWidget;
    panel->setFixedWidth(22 * fontMetrics().height());
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins({});
    grid->addWidget(tabs, 0, 0, 1, 2);
    grid->addWidget(fairness_, 1, 0, 1, 2);
    grid->addWidget(judge_, 2, 0);
    grid->addWidget(try_, 2, 1);
    for (QPushButton* button : {judge_, try_})
        button->setMinimumHeight(2 * fontMetrics().height());
    return panel;
}

// A board has one size for life.
void EditorPage::makeBoard()
{
    const bool hadFocus = board_ != nullptr && board_->hasFocus();
    board::BoardView* old = board_;
    scene_ = new EditorScene(document_->map().setup.map.layout.size, window_.preferences());
    board_ = new board::BoardView(scene_, tr("Map"));
    board_->setAccessibleDescription(tr("Enter paints and Delete erases. Tab leads to the brushes."));
    field_->addWidget(board_, 1);
    kit::orderTabs(*this, {board_, panel_, bar_});
    if (hadFocus)
        board_->setFocus();
    delete old;

    connect(scene_, &EditorScene::cellActivated, this, [this](Cell cell) { beginStroke(cell, false); });
    connect(scene_, &EditorScene::cellActivatedSecondary, this,
            [this](Cell cell) { beginStroke(cell, true); });
    connect(scene_, &EditorScene::draggedOver, this, &EditorPage::continueStroke);
    connect(scene_, &EditorScene::pointedCellChanged, this, &EditorPage::showStatus);
    connect(scene_, &EditorScene::keyPressed, palette_, &Palette::chooseByKey);
    connect(scene_, &EditorScene::keyTakenBack, palette_, &Palette::takeBackKey);
}

void EditorPage::showMap()
{
    const storage::MapFile& map = document_->map();
    if (scene_ == nullptr || scene_->board() != map.setup.map.layout.size)
        makeBoard();
    news_.clear();
    stroke_.reset();
    complaints_ = complaintsAbout(map);
    scene_->present(map, complaints_);
    if (fairness_->setup() != gameOn(map, map.setup.starter).setup)
        fairness_->clear();
    for (QPushButton* button : {judge_, try_})
        button->setEnabled(canBePlayed(complaints_));
    showFairness();
    showBrush();
}

void EditorPage::showFairness()
{
    judge_->setText(fairness_->running() ? tr("Cancel") : tr("Is it fair?"));
    scene_->setAttacks(fairness_->results().attacks);
    showStatus();
}

void EditorPage::showBrush()
{
    const war::Brush brush = chosenBrush();
    scene_->setBrush(brush, palette_->mirrored() && !std::holds_alternative<war::GoalBrush>(brush));
    showStatus();
}

void EditorPage::tell(const QString& news)
{
    news_ = news;
    showStatus();
}

void EditorPage::showStatus()
{
    using Tone = kit::StatusLine::Tone;
    const war::Brush brush = chosenBrush();
    const QString hint =
        std::holds_alternative<war::GoalBrush>(brush)
            ? tr("Click or drag on the map to mark the goal’s cells.")
            //: %1 is a brush, such as "Forest".
            : tr("%1: click or drag to paint. The right button erases.").arg(brushName(brush));
    kit::StatusLine::Message message{tr("Ready to play"), hint};
    if (fairness_->running()) {
        message = {fairness_->verdict()};
    } else if (fairness_->setup()) {
        message = {fairness_->verdict(), fairness_->figures(),
                   fairness_->results().favoured() ? Tone::Enemy : Tone::Success};
    } else if (!complaints_.empty()) {
        const auto pointed = std::ranges::find_if(complaints_, [this](const Complaint& each) {
            return scene_->pointedCell() && each.cells.contains(*scene_->pointedCell());
        });
        message = {tr("%n thing(s) to mend", nullptr, static_cast<int>(complaints_.size())),
                   (pointed != complaints_.end() ? *pointed : complaints_.front()).text, Tone::Enemy};
    }
    if (!news_.isEmpty())
        message.detail = news_;
    if (message != status_->shown())
        status_->say(message, message);
}

war::Brush EditorPage::chosenBrush() const
{
    for (const Seat side : kSeats) {
        if (const auto goal = sides_[side]->goalToMark())
            return war::GoalBrush{side, *goal};
    }
    return palette_->brush();
}

void EditorPage::beginStroke(Cell cell, bool erasing)
{
    beforeStroke_ = document_->map().setup;
    stroke_ = seated(chosenBrush(), document_->map().ownSeat());
    if (auto* mark = std::get_if<war::GoalBrush>(&*stroke_))
        mark->marks =
            !erasing && !beforeStroke_.scenario->sides[mark->seat].goals[mark->goal].cells.contains(cell);
    else if (erasing)
        stroke_ = war::Eraser{};
    document_->endStep();
    continueStroke(cell);
}

void EditorPage::continueStroke(Cell cell)
{
    if (!stroke_)
        return;
    const war::Brush brush = *stroke_;
    document_->edit(
        [&](storage::MapFile& map) {
            if (std::holds_alternative<war::BaseBrush>(brush)) // Or it would leave a trail of cleared ground.
                map.setup.map = beforeStroke_.map;
            paint(map.setup, cell, brush, palette_->mirrored());
        },
        scene_);
    stroke_ = brush;
}

void EditorPage::tryIt()
{
    fairness_->clear();
    showFairness();
    auto* trial = new TrialGame(document_->map(), window_.preferences());
    connect(&trial->page(), &kit::Page::soundRequested, this, &kit::Page::soundRequested);
    connect(&trial->page(), &kit::Page::restartRequested, this, [this] {
        endTrial({});
        tryIt();
    });
    connect(trial, &TrialGame::left, this, &EditorPage::endTrial);
    stack_->setCurrentIndex(stack_->addWidget(trial));
    trial->setFocus();
}

void EditorPage::endTrial(const QString& outcome)
{
    QWidget* trial = stack_->currentWidget();
    trial->disconnect(this);
    stack_->removeWidget(trial);
    trial->deleteLater();
    board_->setFocus();
    tell(outcome);
}

} // namespace gridfire::ui::editor
