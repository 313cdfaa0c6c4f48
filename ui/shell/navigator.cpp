#include "ui/shell/navigator.h"

#include "storage/disk/files.h"
#include "ui/board/board_view.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/press_guard.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/badge.h"
#include "ui/shell/history/archive_page.h"
#include "ui/shell/main_window.h"
#include "ui/shell/replay/replay_page.h"
#include "ui/shell/result/result_card.h"
#include "ui/shell/storage_words.h"

#include <QShortcut>
#include <QToolTip>

namespace gridfire::ui::shell {
namespace {

/// Stands between two people's turns. It is told only their names, so it has nothing to give away.
auto* makeCover(const PerSeat<QString>& names, Seat next, const std::function<void()>& ready)
{
    QToolTip::showText({}, {}); // One that is open belongs to the last player.
    auto* page = new kit::Page;
    auto* status = new kit::StatusLine;
    //: %1 is a person's name.
    status->say(Navigator::tr("%1 is next.").arg(names[next]),
                Navigator::tr("%1, please look away.").arg(names[opponentOf(next)]));
    QLabel* name = kit::makeLabel(names[next], kit::TextRole::Title);
    QLabel* advice =
        kit::makeLabel(Navigator::tr("Press Ready when only you can see the screen."), kit::TextRole::Muted);
    for (QLabel* label : {name, advice}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
        label->setMinimumWidth(1); // A long name must not widen the window.
    }
    QPushButton* button = kit::onClick(kit::makeMainButton(Navigator::tr("Ready")), page, ready);
    button->setAccessibleDescription(status->text());
    button->setMinimumWidth(24 * page->fontMetrics().averageCharWidth());
    kit::markIrreversible(*button);
    page->setFocusProxy(button);
    // A main button takes Enter with any modifier, but these keys come from the player who is leaving.
    (new QShortcut(page))->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    auto* insignia = new opponents::Insignia(opponents::personProfile(names[next], next).insignia, 8);
    page->setLayout(kit::makeColumn({status,
                                     kit::Stretch{2},
                                     {insignia, 0, Qt::AlignHCenter},
                                     name,
                                     advice,
                                     {button, 0, Qt::AlignHCenter},
                                     kit::Stretch{3}},
                                    {12, QMargins(8, 8, 8, 8)}));
    return page;
}

} // namespace

Navigator::Navigator(MainWindow& window) : window_(window), controller_(window.controller())
{
    using control::GameController;
    connect(&controller_, &GameController::matchChanged, &window.lobby(), &friends::Lobby::leave);
    connect(&controller_, &GameController::matchChanged, this, &Navigator::forgetCursors);
    connect(&controller_, &GameController::matchChanged, this, &Navigator::showMatch);
    connect(&controller_, &GameController::viewChanged, this, [this] {
        if (controller_.view()->hidesFromOtherPerson())
            showCover();
    });
    connect(&window.lobby(), &friends::Lobby::stageChanged, this, &Navigator::showLobby);
    connect(&window.linkPresenter(), &friends::LinkPresenter::changed, this, &Navigator::freezeIfHalted);
}

std::optional<storage::Record> Navigator::shownRecord() const
{
    return screen_.record ? std::optional(screen_.record()) : std::nullopt;
}

void Navigator::present(Screen screen)
{
    screen_ = std::move(screen);
    rebuildPage();
}

void Navigator::rebuildPage()
{
    const auto shown = shownRecord();
    window_.language().useLatinColumns(shown && shown->network);
    window_.linkPresenter().suitPage(shown);
    const bool chatting = screen_.live && controller_.session() != nullptr && kit::focusIsHeld(window_);
    kit::Page* page = screen_.make();
    followCursors(*page);
    connect(page, &kit::Page::soundRequested, &window_.sounds(), &sound::SoundPlayer::play);
    connect(page, &kit::Page::outdated, this, &Navigator::rebuildPage);
    connect(page, &kit::Page::backRequested, this, [this] {
        const auto back = screen_.back; // A copy, since going back replaces the screen.
        back ? back() : showMatch();
    });
    connect(page, &kit::Page::surrenderRequested, &window_, &MainWindow::askToSurrender);
    connect(page, &kit::Page::reviewRequested, this,
            [this] { showReplay(screen_.record()).openAtFirstMistake(); });
    connect(page, &kit::Page::restartRequested, this, [this] { window_.launcher().rematch(); });

    if (QWidget* previous = window_.centralWidget()) {
        for (const QObject* receiver : std::to_array<QObject*>({this, &window_, &window_.launcher()}))
            previous->disconnect(receiver);
    }
    window_.setCentralWidget(page); // Deletes the previous one later.
    page->show();
    if (!chatting)
        page->setFocus();
    freezeIfHalted();
    emit pageChanged();
    if (screen_.live)
        result::followToTheEnd(window_, *page);
}

void Navigator::followCursors(kit::Page& page)
{
    following_ = std::make_unique<QObject>();
    const std::type_index kind = typeid(page);
    std::vector<Cell>& cursors = cursors_[kind];
    std::size_t index = 0;
    for (const board::BoardView* view : page.findChildren<board::BoardView*>()) {
        board::BoardScene& scene = view->boardScene();
        if (index == cursors.size())
            cursors.push_back(scene.cursorCell());
        else if (cursors[index] != scene.cursorCell())
            scene.placeCursor(cursors[index]);
        connect(&scene, &board::BoardScene::cursorMoved, following_.get(),
                [&cursors, index](Cell cell) { cursors[index] = cell; });
        ++index;
    }
    // Its next showing may be for the other player.
    connect(&page, &kit::Page::outdated, following_.get(), [this, kind] {
        following_.reset();
        cursors_.erase(kind);
    });
}

void Navigator::forgetCursors()
{
    following_.reset();
    cursors_.clear();
}

void Navigator::freezeIfHalted()
{
    if (!screen_.live || !window_.linkPresenter().halted())
        return;
    window_.centralWidget()->setDisabled(true);
    if (auto* status = window_.centralWidget()->findChild<kit::StatusLine*>())
        status->say(controller_.session()->closed() ? tr("This game cannot go on.")
                                                    : tr("This game is on hold."),
                    {}, kit::StatusLine::Tone::Enemy);
}

void Navigator::showMatch()
{
    if (window_.lobby().waiting())
        showLobby();
    else if (controller_.match() == nullptr)
        present({.make = [this] { return makeStartPage(window_); }, .home = true});
    else if (const control::Session* session = controller_.session();
             session != nullptr && session->letters() != nullptr && !session->record()->network->begun())
        present({.make = [this] { return window_.lobby().makeLetterPage(); },
                 .back = [this] { window_.launcher().goHome(); }});
    else if (controller_.view()->hidesFromOtherPerson())
        showCover();
    else
        showGame();
}

void Navigator::showLobby()
{
    present({.make = [this] { return window_.lobby().makePage(); },
             .back = [this] { window_.launcher().goHome(); }});
}

void Navigator::showCover()
{
    forgetCursors();
    const control::Match* match = controller_.match();
    const auto make = [this] {
        const control::SeatView& next = *controller_.view();
        return makeCover(*storage::namesOfPeople(next.seats()), next.seat(), [this] { showGame(); });
    };
    present({.make = make, .kind = match->record().kind(), .record = [match] { return match->record(); }});
}

void Navigator::showGame()
{
    const control::Match* match = controller_.match();
    const storage::GameKind kind = match->record().kind();
    const auto make = [this, kind] {
        return moduleOf(kind).makePage(*controller_.view(), window_.preferences(), controller_.caches());
    };
    present({.make = make, .kind = kind, .record = [match] { return match->record(); }, .live = true});
}

replay::ReplayPage& Navigator::showReplay(const storage::Record& record, const QString& historyFile)
{
    const auto shown = std::make_shared<storage::Record>(record);
    const auto make = [this, shown, historyFile] {
        replay::ReplayPage* page =
            moduleOf(shown->kind()).makeReplay(*shown, window_.preferences(), controller_);
        connect(page, &replay::ReplayPage::playOnRequested, &window_.launcher(), &Launcher::askToStart);
        connect(page, &replay::ReplayPage::secretsShown, this, [this, shown, historyFile] {
            shown->header.assisted = true;
            if (controller_.match() != nullptr && controller_.match()->record().header.id == shown->header.id)
                controller_.view()->markAssisted();
            if (historyFile.isEmpty())
                return;
            if (const auto error = storage::writeRecord(historyFile, *shown))
                kit::warn(&window_, StorageWords::cannotSave(*error));
        });
        return page;
    };
    present({.make = make,
             .kind = record.kind(),
             .record = [shown] { return *shown; },
             .back = [this, historyFile] { historyFile.isEmpty() ? showMatch() : showHistory(); }});
    return *qobject_cast<replay::ReplayPage*>(window_.centralWidget());
}

void Navigator::showHistory()
{
    const auto replay = [this](const QString& path) {
        replayedPath_ = path;
        if (const auto record = window_.files().read(path))
            showReplay(*record, path);
    };
    showPage([this, replay] {
        return history::makeHistoryPage(controller_.dataFolder(), std::exchange(replayedPath_, {}), replay);
    });
}

void Navigator::showStatistics()
{
    showPage([this] { return history::makeStatisticsPage(controller_.dataFolder()); });
}

} // namespace gridfire::ui::shell
