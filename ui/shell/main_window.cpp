#include "ui/shell/main_window.h"

#include "storage/disk/files.h"
#include "ui/kit/accessibility/held_focus.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/opponents/choice.h"
#include "ui/opponents/scores.h"
#include "ui/shell/cover_page.h"
#include "ui/shell/game_ending.h"
#include "ui/shell/history/history_page.h"
#include "ui/shell/history/statistics_page.h"
#include "ui/shell/main_menu.h"
#include "ui/shell/replay/replay_page.h"
#include "ui/shell/start_page.h"
#include "ui/shell/storage_words.h"
#include "ui/shell/window_size.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPointer>

namespace gridfire::ui::shell {
namespace {

QString droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(kit::Preferences& preferences, const QString& dataFolder, const QString& language)
    : preferences_(preferences), dataFolder_(dataFolder), languageChoice_(preferences.get(kLanguageSetting)),
      controller_(dataFolder), files_(*this, preferences)
{
    useLanguage(language.isEmpty() ? languageChoice_ : language);
    setAcceptDrops(true);
    restoreSize(*this, preferences);
    applyPreferences();

    connect(&preferences, &kit::Preferences::changed, this, &MainWindow::applyPreferences);
    connectNetwork();
    connect(&controller_, &control::GameController::matchChanged, &cursors_, &CursorMemory::forget);
    connect(&controller_, &control::GameController::matchChanged, this, &MainWindow::showMatch);
    connect(&controller_, &control::GameController::viewChanged, this, [this] {
        if (controller_.view()->hidesFromOtherPerson())
            showCover();
    });
    connect(&files_, &RecordFiles::opened, this, &MainWindow::open);
    connect(&controller_.autosave(), &storage::Autosave::failed, this,
            [this](const storage::WriteError& error) {
                // With a friend there is no playing on, and the bar says so.
                if (controller_.session() == nullptr || !controller_.session()->abilities().resume)
                    kit::warn(this, StorageWords::autosaveFailed(error));
            });
    connect(&controller_.autosave(), &storage::Autosave::setAside, this,
            [this](const QString& path, const storage::ReadError& error) {
                kit::warn(this, StorageWords::autosaveSetAside(path, error));
            });
}

// Pages and dialogs refer to the members, which Qt would destroy before them.
MainWindow::~MainWindow()
{
    while (const auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::launch(const LaunchOptions& options)
{
    overrides_ = options.overrides;
    controller_.sessions().resumeLeaving({});
    if (options.hosting) {
        host(*options.game, *options.hosting);
    } else if (!options.invitation.isEmpty()) {
        lobby_.join(options.invitation);
    } else if (options.game) {
        // A new game displaces only one that this window has seen.
        controller_.autosave().peek(*options.game);
        controller_.start(moduleOf(*options.game).newGame(preferences_, overrides_));
        overrides_ = {.starter = overrides_.starter};
    } else if (options.record) {
        files_.adopt(options.file, *options.record);
    } else if (!options.file.isEmpty()) {
        files_.open(options.file);
    } else {
        controller_.resume();
    }
    // There was nothing to resume, or the file has raised a question.
    if (centralWidget() == nullptr)
        showStartPage();
}

void MainWindow::present(Screen screen)
{
    screen_ = std::move(screen);
    rebuildPage();
}

void MainWindow::rebuildPage()
{
    language_.useLatinColumns(screen_.record && screen_.record().network);
    const bool chatting = screen_.live && controller_.session() != nullptr && kit::focusIsHeld(*this);
    kit::Page* page = screen_.make();
    cursors_.follow(*page);
    connect(page, &kit::Page::soundRequested, &sounds_, &sound::SoundPlayer::play);
    connect(page, &kit::Page::outdated, this, &MainWindow::rebuildPage);
    connect(page, &kit::Page::homeRequested, this, &MainWindow::showStartPage);
    connect(page, &kit::Page::backRequested, this, screen_.back);
    connect(page, &kit::Page::surrenderRequested, this, &MainWindow::askToSurrender);
    connect(page, &kit::Page::reviewRequested, this, &MainWindow::review);
    connect(page, &kit::Page::restartRequested, this, [this] { rematch(); });

    if (QWidget* previous = centralWidget())
        previous->disconnect(this);
    setCentralWidget(page); // Deletes the previous one later.
    page->show();
    if (!chatting)
        page->setFocus();
    freezeIfHalted();
    setWindowTitle(shownKind() ? moduleOf(*shownKind()).words().title : QString());
    menu_->refresh();
    if (screen_.live)
        followToTheEnd(*this, *page);
}

void MainWindow::rematch(const std::optional<storage::Opponent>& level)
{
    askToStart(moduleOf(*shownKind()).rematch(screen_.record(), preferences_, overrides_.starter, level));
}

void MainWindow::reviewAt(int position, Seat seat)
{
    showReplay(screen_.record());
    qobject_cast<replay::ReplayPage*>(centralWidget())->openAt(position, seat);
}

void MainWindow::review()
{
    showReplay(screen_.record());
    qobject_cast<replay::ReplayPage*>(centralWidget())->openAtFirstMistake();
}

void MainWindow::showStartPage()
{
    askToLeave([this] { controller_.close(); });
}

void MainWindow::showMatch()
{
    if (lobby_.waiting())
        showLobby();
    else if (controller_.match() == nullptr)
        present({[this] { return makeStartPage(); }});
    else if (controller_.view()->hidesFromOtherPerson())
        showCover();
    else
        showGame();
}

void MainWindow::showCover()
{
    cursors_.forget();
    const control::Match* match = controller_.match();
    const auto make = [this] {
        const control::SeatView& next = *controller_.view();
        auto* cover = new CoverPage(*storage::namesOfPeople(next.seats()), next.seat());
        connect(cover, &CoverPage::ready, this, &MainWindow::showGame);
        return cover;
    };
    present({.make = make, .kind = match->record().kind(), .record = [match] { return match->record(); }});
}

void MainWindow::showGame()
{
    const control::Match* match = controller_.match();
    const storage::GameKind kind = match->record().kind();
    present({.make =
                 [this, kind] {
                     return moduleOf(kind).makePage(*controller_.view(), preferences_, controller_.caches());
                 },
             .kind = kind,
             .record = [match] { return match->record(); },
             .live = true});
}

kit::Page* MainWindow::makeStartPage()
{
    auto* page = new StartPage(*this);
    connect(page, &StartPage::playRequested, this,
            [this](storage::GameKind kind) { askToStart(moduleOf(kind).newGame(preferences_, overrides_)); });
    connect(page, &StartPage::resumeRequested, this, &MainWindow::resume);
    connect(page, &StartPage::newGameRequested, this, &MainWindow::askForNewGame);
    connect(page, &StartPage::friendsRequested, this, &MainWindow::showFriends);

    connect(page, &StartPage::openRequested, this, [this] { files_.askToOpen(); });
    connect(page, &StartPage::historyRequested, this, &MainWindow::showHistory);
    connect(page, &StartPage::statisticsRequested, this, &MainWindow::showStatistics);
    return page;
}

void MainWindow::showReplay(const storage::Record& record, const QString& historyFile)
{
    const auto shown = std::make_shared<storage::Record>(record);
    const auto make = [this, shown, historyFile] {
        replay::ReplayPage* page = moduleOf(shown->kind()).makeReplay(*shown, preferences_, controller_);
        connect(page, &replay::ReplayPage::playOnRequested, this, &MainWindow::askToStart);
        connect(page, &replay::ReplayPage::secretsShown, this, [this, shown, historyFile] {
            shown->header.assisted = true;
            if (controller_.match() != nullptr && controller_.match()->record().header.id == shown->header.id)
                controller_.view()->markAssisted();
            if (historyFile.isEmpty())
                return;
            if (const auto error = storage::writeRecord(historyFile, *shown))
                kit::warn(this, StorageWords::cannotSave(*error));
        });
        return page;
    };
    present({.make = make,
             .kind = record.kind(),
             .record = [shown] { return *shown; },
             .back = historyFile.isEmpty() ? &MainWindow::showMatch : &MainWindow::showHistory});
}

void MainWindow::showHistory()
{
    present({[this] {
        auto* page = new history::HistoryPage(dataFolder_, std::exchange(replayedPath_, {}));
        connect(page, &history::HistoryPage::openRequested, this, [this](const QString& path) {
            replayedPath_ = path;
            if (const auto record = files_.read(path))
                showReplay(*record, path);
        });
        return page;
    }});
}

void MainWindow::showStatistics()
{
    present({[this] { return new history::StatisticsPage(dataFolder_); }});
}

void MainWindow::open(const storage::Record& record)
{
    if (const auto fresh = moduleOf(record.kind()).gameFromScenario(record, preferences_, overrides_.seed))
        askToStart(*fresh);
    else if (storage::isOver(record) || !storage::canResume(record))
        showReplay(record);
    else
        askToStart(record);
}

void MainWindow::askForNewGame(storage::GameKind kind)
{
    const auto form = moduleOf(kind).makeNewGameForm(this, preferences_, {.seed = overrides_.seed});
    form.dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(form.dialog, &QDialog::accepted, this, [this, form] {
        overrides_.starter.reset();
        const storage::Record chosen = form.chosen();
        if (qobject_cast<StartPage*>(centralWidget()) != nullptr)
            rebuildPage(); // It shows the choices, and stays if the unfinished game is kept after all.
        askToStart(chosen);
    });
    opponents::readStandings(*form.dialog, dataFolder_, [form](const storage::Standings& standings) {
        form.dialog->setStandings(standings);
    });
    form.dialog->open();
}

void MainWindow::askToStart(const storage::Record& record)
{
    const auto start = [this, record] {
        overrides_.seed.reset();
        controller_.start(record);
    };
    if (!controller_.wouldCutShort(record))
        return askToLeave(start);
    const auto displaced = controller_.autosave().peek(record.kind());
    const QString question = displaced && storage::isOver(*displaced)
                                 ? tr("Your last game is not yet settled with your friend, and never will "
                                      "be if you start another. Leave it?")
                                 : tr("Leave your unfinished game? It will be kept in the history.");
    kit::confirm(this, question, tr("Leave it"), [this, start] { askToLeave(start); });
}

void MainWindow::resume(storage::GameKind kind)
{
    askToLeave([this, kind] {
        if (!controller_.resume(kind)) // Another window may have taken it.
            rebuildPage();
    });
}

void MainWindow::askToSurrender()
{
    if (!canSurrender())
        return;
    // The turn can pass while the question is open.
    const QPointer<control::SeatView> asked = controller_.view();
    const auto names = storage::namesOfPeople(asked->seats());
    //: %1 is a person's name.
    const QString question =
        names ? tr("%1, surrender this game? It counts as a loss.").arg((*names)[asked->seat()])
              : tr("Surrender this game? It counts as a loss.");
    kit::confirm(this, question, tr("Surrender"), [this, asked] {
        if (canSurrender() && controller_.view() == asked)
            asked->surrender();
    });
}

void MainWindow::saveAs()
{
    if (screen_.record)
        files_.askToSave(screen_.record());
}

bool MainWindow::canSurrender() const
{
    return screen_.live && controller_.match()->underWay();
}

void MainWindow::applyPreferences()
{
    controller_.setBeat(kit::beatOf(preferences_.get(kit::kSpeedSetting)));
    controller_.setLearning(preferences_.get(opponents::kLearningSetting));
    const QString choice = preferences_.get(kLanguageSetting);
    if (std::exchange(languageChoice_, choice) == choice)
        return;
    useLanguage(choice);
    linkPresenter_.rebuildBar();
    rebuildPage();
}

void MainWindow::useLanguage(const QString& language)
{
    language_.use(language);
    setLocale(QLocale());
    setMenuBar(menu_ = new MainMenu(*this));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (leavingEndsGame()) {
        event->ignore();
        askToLeave([this] { close(); });
        return;
    }
    rememberSize(*this, preferences_);
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    files_.open(droppedFile(*event));
}

} // namespace gridfire::ui::shell
