#include "ui/board/board_view.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/page.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/main_window.h"
#include "ui/shell/replay/side_tabs.h"
#include "ui/shell/storage_words.h"
#include "ui/war/editor/fairness_bar.h"
#include "ui/war/editor/map_form.h"
#include "ui/war/editor/palette.h"
#include "ui/war/maps/maps.h"
#include "ui/war/war_module.h"
#include "ui/war/words/words.h"
#include "war/maps/map_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QShortcut>
#include <QStackedLayout>
#include <QTemporaryDir>

namespace gridfire::ui::editor {
namespace {

/// A game on the map that is being drawn. It displaces no other, and joins no history.
class TrialGame : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TrialGame)

public:
    TrialGame(const storage::MapFile& map, kit::Preferences& preferences, QPushButton* back)
    {
        control::WarOptions options = control::onMap(war_view::rememberedWarOptions(preferences), map);
        options.people.reset();
        controller_.setBeat(kit::beatOf(preferences.get(kit::kSpeedSetting)));
        controller_.start(control::newRecord(options));
        page_ =
            shell::moduleOf(storage::kWar).makePage(*controller_.view(), preferences, controller_.caches());
        setLayout(kit::makeColumn({{page_, 1}, {back, 0, Qt::AlignLeft}}, {0, QMargins()}));
        setFocusProxy(page_);
    }
    ~TrialGame() override { delete page_; }

    kit::Page* page() const { return page_; }

    QString outcomeFor(Seat own) const
    {
        const war::Game game = storage::replay(controller_.match()->record().body.as<storage::WarBody>());
        const std::optional<Seat> winner = game.outcome()->winner;
        return !winner         ? tr("It was a draw.")
               : winner == own ? tr("You won in %n round(s).", nullptr, game.round())
                               : tr("You lost in %n round(s).", nullptr, game.round());
    }

private:
    QTemporaryDir folder_;
    control::GameController controller_{folder_.path()};
    kit::Page* page_ = nullptr;
};

/// Draws a map, says what is wrong with it, and tries it out.
class EditorPage : public kit::Page {
    Q_DECLARE_TR_FUNCTIONS(EditorPage)

public:
    EditorPage(std::shared_ptr<MapDocument> document, shell::MainWindow& window)
        : document_(std::move(document)), window_(window),
          unsaved_(kit::makeLabel(tr("Not saved"), kit::TextRole::Caption)),
          try_(kit::makeButton(tr("Try it", "a map"), Qt::Key_F5))
    {
        stack_->addWidget(kit::makePane(kit::makeColumn({{kit::makeRow({{field_, 1}, panel_}), 1}, bar_},
                                                        {.margins = QMargins(8, 8, 8, 6)})));
        for (QWidget* control : panel_->findChildren<QWidget*>())
            control->installEventFilter(this);

        connect(document_.get(), &MapDocument::changed, this, &EditorPage::showMap);
        connect(document_.get(), &MapDocument::saved, this, [this] {
            unsaved_->hide();
            const bool listed =
                document_->file().startsWith(storage::mapsFolder(window_.controller().dataFolder()));
            tell(listed ? tr("Saved among your maps.")
                        : tr("Saved as %1.").arg(shell::StorageWords::fileName(document_->file())));
        });
        connect(document_.get(), &MapDocument::failed, this,
                [this](const storage::WriteError& error) { maps::warnNotSaved(&window_, error); });
        connect(palette_, &Palette::changed, this, &EditorPage::showStatus);
        connect(fairness_, &QProgressBar::valueChanged, this, &EditorPage::showFairness);
        kit::onClick(try_, this, &EditorPage::tryIt);
        kit::onClick(judge_, this, [this] {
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
    ~EditorPage() override
    {
        for (QObject* part : findChildren<QObject*>())
            part->disconnect(this);
        delete board_;
        delete stack_->widget(0);
    }

protected:
    /// Keeps Undo and Redo from the panel's fields, and ends a step where the focus moves on.
    bool eventFilter(QObject* /*control*/, QEvent* event) override
    {
        if (event->type() == QEvent::FocusOut)
            document_->endStep();
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto& key = static_cast<const QKeyEvent&>(*event);
        return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
               key.keyCombination() == (Qt::CTRL | Qt::Key_Y);
    }

private:
    QWidget* makeBar()
    {
        QUndoStack* history = &document_->history();
        QPushButton* undo =
            kit::onClick(kit::makeButton(tr("Undo"), QKeySequence::Undo), history, &QUndoStack::undo);
        QPushButton* redo = kit::onClick(kit::makeButton(tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z),
                                         history, &QUndoStack::redo);
        new QShortcut(Qt::CTRL | Qt::Key_Y, redo, redo, &QPushButton::click);
        undo->setEnabled(history->canUndo());
        redo->setEnabled(history->canRedo());
        connect(history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
        connect(history, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
        QPushButton* saveButton =
            kit::onClick(kit::makeButton(tr("Save"), QKeySequence::Save), this, &EditorPage::save);
        QPushButton* more = kit::makeButton(tr("More"));
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QWidget* bar = kit::makePane(
            kit::makeRow({new kit::BackButton(this), {title_, 1}, unsaved_, undo, redo, saveButton, more},
                         {.margins = QMargins()}));
        more->setMenu(makeMenu(bar));
        return bar;
    }

    QMenu* makeMenu(QWidget* bar)
    {
        auto* menu = new QMenu(bar);
        menu->addAction(tr("Start from another map…"), this, [this] { maps::askToEdit(window_); });
        menu->addAction(tr("Mirror your half"), this, [this] {
            document_->edit([](storage::MapFile& map) { mirror(map.setup, map.ownSeat()); });
        });
        menu->addSeparator();
        play_ = menu->addAction(tr("Play it…"), this, [this] { maps::askToPlay(window_, document_->map()); });
        copy_ = menu->addAction(tr("Copy its code"), Qt::CTRL | Qt::Key_C, this, [this] {
            QGuiApplication::clipboard()->setText(codeOf(document_->map()));
            tell(tr("The code is copied. A friend opens it with Ctrl+V."));
        });
        menu->addAction(tr("Save as a file…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] {
            window_.files().askWhereToSave(tr("Save the map as"), fileStemOf(document_->map()), this,
                                           [this](const QString& path) { document_->saveAs(path); });
        });
        bar->addActions(menu->actions());
        return menu;
    }

    QWidget* makePanel()
    {
        auto* tabs = new replay::SideTabs;
        tabs->add(tr("Brushes"), palette_);
        tabs->add(tr("Your side"), makeSideForm(*document_, Seat::First, *palette_));
        tabs->add(tr("Enemy"), makeSideForm(*document_, Seat::Second, *palette_));
        tabs->add(tr("Details"), makeDetailsForm(*document_));
        try_->setDefault(true);
        QWidget* panel = kit::makePane(
            kit::makeColumn({tabs, fairness_, kit::makeRow({judge_, try_})}, {.margins = QMargins()}));
        panel->setFixedWidth(22 * fontMetrics().height());
        for (QPushButton* button : {judge_, try_})
            button->setMinimumHeight(2 * fontMetrics().height());
        return panel;
    }

    // A board has one size for life.
    void makeBoard()
    {
        const bool hadFocus = board_ != nullptr && board_->hasFocus();
        board::BoardView* old = board_;
        scene_ = makeEditorScene(*document_, *palette_, *fairness_, window_.preferences());
        board_ = new board::BoardView(scene_, tr("Map"));
        board_->setAccessibleDescription(tr("Enter paints and Delete erases. Tab leads to the brushes."));
        field_->addWidget(board_, 1);
        kit::orderTabs(*this, {board_, panel_, bar_});
        if (hadFocus)
            board_->setFocus();
        delete old;
        connect(scene_, &board::BoardScene::pointedCellChanged, this, &EditorPage::showStatus);
    }

    void showMap()
    {
        const storage::MapFile& map = document_->map();
        if (scene_ == nullptr || scene_->board() != map.setup.map.layout.size)
            makeBoard();
        news_.clear();
        if (fairness_->setup() != gameOn(map, map.setup.starter).setup)
            fairness_->clear();
        const bool playable = canBePlayed(document_->complaints());
        for (QPushButton* button : {judge_, try_})
            button->setEnabled(playable);
        play_->setEnabled(playable);
        copy_->setEnabled(playable && canBeShared(map));
        title_->setText(war_view::scenarioTitle(map.notes.title, std::nullopt));
        unsaved_->setVisible(document_->unsaved());
        showFairness();
    }

    void showStatus()
    {
        const war::Brush brush = palette_->brush();
        const QString hint =
            std::holds_alternative<war::GoalBrush>(brush)
                ? tr("Click or drag on the map to mark the goal’s cells.")
                //: %1 is a brush, such as "Forest".
                : tr("%1: click or drag to paint. The right button erases.").arg(brushName(brush));
        const std::vector<Complaint>& complaints = document_->complaints();
        kit::StatusLine::Message message{tr("Ready to play"), hint};
        if (fairness_->setup()) {
            message = fairness_->report();
        } else if (!complaints.empty()) {
            const auto pointed = std::ranges::find_if(complaints, [this](const Complaint& each) {
                return scene_->pointedCell() && each.cells.contains(*scene_->pointedCell());
            });
            message = {tr("%n thing(s) to mend", nullptr, static_cast<int>(complaints.size())),
                       (pointed != complaints.end() ? *pointed : complaints.front()).text,
                       kit::StatusLine::Tone::Enemy};
        }
        if (!news_.isEmpty())
            message.detail = news_;
        if (message != status_->shown())
            status_->say(message, message);
    }

    void showFairness()
    {
        judge_->setText(fairness_->running() ? tr("Cancel") : tr("Is it fair?"));
        showStatus();
    }

    void tell(const QString& news)
    {
        news_ = news;
        showStatus();
    }

    void save()
    {
        if (!document_->wouldOverwrite())
            return document_->save();
        kit::confirm(this,
                     tr("%1 was written outside the editor, and any comments in it will be lost. Replace it?")
                         .arg(shell::StorageWords::fileName(document_->file())),
                     tr("Replace"), [this] { document_->save(); });
    }

    void tryIt()
    {
        fairness_->clear();
        showFairness();
        QPushButton* back = kit::makeButton(tr("Back to the editor"), Qt::Key_F5);
        back->setFlat(true);
        kit::onClick(back, this, [this] { endTrial({}); });
        auto* trial = new TrialGame(document_->map(), window_.preferences(), back);
        connect(trial->page(), &kit::Page::soundRequested, this, &kit::Page::soundRequested);
        connect(trial->page(), &kit::Page::restartRequested, this, [this] {
            endTrial({});
            tryIt();
        });
        connect(trial->page(), &kit::Page::ended, this,
                [this, trial] { endTrial(trial->outcomeFor(document_->map().ownSeat())); });
        stack_->setCurrentIndex(stack_->addWidget(trial));
        trial->setFocus();
    }

    void endTrial(const QString& outcome)
    {
        QWidget* trial = stack_->currentWidget();
        for (const QObject* part : trial->children())
            part->disconnect(this);
        stack_->removeWidget(trial);
        trial->deleteLater();
        board_->setFocus();
        tell(outcome);
    }

    std::shared_ptr<MapDocument> document_;
    shell::MainWindow& window_;
    QString news_; ///< Until the next change.

    QStackedLayout* stack_ = new QStackedLayout(this);
    QLabel* title_ = kit::makeLabel({}, kit::TextRole::Heading);
    QLabel* unsaved_;
    QAction* copy_ = nullptr;
    QAction* play_ = nullptr;
    QWidget* bar_ = makeBar();
    kit::StatusLine* status_ = new kit::StatusLine;
    QBoxLayout* field_ = kit::makeColumn({status_}, {2});
    board::BoardScene* scene_ = nullptr;
    board::BoardView* board_ = nullptr;
    Palette* palette_ = new Palette(*document_);
    FairnessBar* fairness_ = new FairnessBar;
    QPushButton* judge_ = kit::makeButton({}, Qt::Key_F6);
    QPushButton* try_;
    QWidget* panel_ = makePanel();
};

} // namespace

void showEditor(shell::MainWindow& window, const MapSource& source)
{
    // It outlives the page, so that a change of language loses no undo.
    const auto document = std::make_shared<MapDocument>(window.controller().dataFolder(), source);
    window.navigator().showPage([&window, document] { return new EditorPage(document, window); });
}

} // namespace gridfire::ui::editor
