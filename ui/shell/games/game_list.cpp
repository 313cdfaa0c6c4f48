#include "ui/shell/games/game_list.h"

#include "net/letters/letter_peer.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/games/game_row.h"
#include "ui/shell/main_window.h"

#include <QKeyEvent>
#include <QLabel>
#include <QScrollArea>

namespace gridfire::ui::shell {

GameList::GameList(MainWindow& window, QWidget* parent)
    : QWidget(parent), window_(window), column_(kit::makeColumn({kit::Stretch()}, {6, QMargins()})),
      scroller_(kit::makeScrollArea(kit::makePane(column_)))
{
    setAccessibleName(tr("Your games"));
    setMaximumWidth(20 * fontMetrics().height());
    setLayout(kit::makeColumn({kit::makeLabel(accessibleName(), kit::TextRole::Heading), scroller_},
                              {.margins = QMargins()}));

    soon_.setSingleShot(true);
    soon_.callOnTimeout(this, &GameList::refresh);
    clock_.callOnTimeout(this, &GameList::refresh);
    const auto refreshSoon = [this] { soon_.start(); };
    connect(&window.controller().autosave(), &storage::Autosave::changed, this, refreshSoon);
    connect(&window.controller().sessions(), &control::SessionStore::changed, this, refreshSoon);
    connect(&window.news(), &GameNews::changed, this, refreshSoon);
    refresh();
}

void GameList::refresh()
{
    control::GameController& controller = window_.controller();
    storage::UnfinishedGames games = controller.autosave().games();
    // One that has ended unseen is in the history already, and keeps its row until it has been looked at.
    // So does one with a last letter to copy, or a request to answer.
    for (const control::Session* session : controller.sessions().all()) {
        const net::LetterPeer* letters = session->letters();
        const bool waits = letters != nullptr && (letters->needsCopying() || session->friendsRequest());
        if (const storage::Record& record = *session->record();
            isClosed(record) && !session->rematchAsked() &&
            (waits || !window_.news().about(*session).isEmpty()))
            games.push_back(
                {keyOf(record), std::make_shared<storage::Record>(record), storage::Holder::ThisWindow});
    }

    std::map<storage::GameKey, GameRow*> rows;
    std::vector<GameRow*> order;
    for (const storage::UnfinishedGame& game : games) {
        if (rows.contains(game.key))
            continue;
        GameRow* row = rows_.contains(game.key) ? rows_[game.key] : makeRow(game.key);
        const control::Session* session = controller.sessions().find(game.key);
        row->present(game, session, session != nullptr ? window_.news().about(*session) : QString());
        order.push_back(rows[game.key] = row);
    }
    rows_ = std::move(rows);
    std::ranges::stable_sort(order, {}, &GameRow::wait);
    if (order != order_)
        arrange(std::move(order));
    setHidden(order_.empty());
    order_.empty() ? clock_.stop() : clock_.start(std::chrono::minutes(1));
}

GameRow* GameList::makeRow(const storage::GameKey& key)
{
    auto* row = new GameRow(art_, column_->parentWidget());
    row->installEventFilter(this);
    Launcher* launcher = &window_.launcher();
    connect(row, &GameRow::clicked, launcher, [launcher, key] { launcher->resume(key); });
    connect(row, &GameRow::endRequested, launcher,
            [launcher, row] { launcher->askToAbandon(row->record()); });
    return row;
}

void GameList::arrange(std::vector<GameRow*> order)
{
    const auto focused = std::ranges::find(order_, window_.focusWidget());
    const auto place = focused - order_.begin();
    GameRow* stop = order.empty() ? nullptr : order.front();
    if (focused != order_.end() && !order.empty()) {
        // Where its game has gone, the focus goes to the row that takes its place.
        stop = std::ranges::count(order, *focused) > 0 ? *focused
                                                       : order[std::min(place, std::ssize(order) - 1)];
        stop->show();
        stop->setFocus();
    }
    for (GameRow* row : std::exchange(order_, std::move(order))) {
        column_->removeWidget(row);
        if (std::ranges::count(order_, row) == 0) {
            row->hide();
            row->deleteLater();
        }
    }
    for (GameRow* row : order_) {
        column_->insertWidget(column_->count() - 1, row);
        row->raise(); // A screen reader goes by the order of the children.
    }
    letTabStopAt(stop);
}

void GameList::letTabStopAt(GameRow* stop)
{
    for (GameRow* row : order_)
        row->setFocusPolicy(row == stop ? Qt::StrongFocus : Qt::NoFocus);
}

bool GameList::eventFilter(QObject* row, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const auto count = std::ssize(order_);
    const std::map<int, std::ptrdiff_t> steps{{Qt::Key_Up, -1},       {Qt::Key_Down, 1},
                                              {Qt::Key_PageUp, -5},   {Qt::Key_PageDown, 5},
                                              {Qt::Key_Home, -count}, {Qt::Key_End, count}};
    const auto focused = std::ranges::find(order_, row);
    if (focused == order_.end() || !steps.contains(key))
        return false;
    GameRow* next =
        order_[std::clamp<std::ptrdiff_t>(focused - order_.begin() + steps.at(key), 0, count - 1)];
    letTabStopAt(next);
    next->setFocus();
    scroller_->ensureWidgetVisible(next);
    return true;
}

} // namespace gridfire::ui::shell
