#include "net/letters/letter_peer.h"
#include "record/text.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/history/history_words.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QContextMenuEvent>
#include <QMenu>
#include <QTimer>

namespace gridfire::ui::shell {
namespace {

constexpr int kRowMargin = 8;

QString titleOfRow(const storage::Record& record)
{
    if (const auto names = storage::namesOfPeople(record.seats))
        return names->first + " – " + names->second;
    const Seat other = opponentOf(viewingSeat(record.seats));
    const auto summary = record.network ? std::nullopt : storage::summarise(record);
    if (summary && (summary->scenario || record.kind()->solitary()))
        return history::HistoryWords::rules(*summary);
    return opponents::profileOf(record.seats[other], other).name;
}

/// One game of "Your games": a button that continues it, and has a menu.
class GameRow : public QAbstractButton {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::shell::GameRow)

public:
    /// In the order of the list.
    enum class Wait { FriendForYou, GameForYou, YouForFriend };

    GameRow(Launcher& launcher, const kit::Art& art, QWidget* parent)
        : QAbstractButton(parent), launcher_(launcher), art_(art)
    {
        setAccessibleName(tr("Continue"));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(this, &GameRow::clicked, this, [this] { launcher_.resume(storage::GameKey(game_.key)); });
    }

    /// `session` is null unless this window runs the game over a network.
    void present(const storage::UnfinishedGame& game, const control::Session* session, const QString& news)
    {
        if (std::exchange(game_, game).record != game.record) {
            match_.reset();
            title_ = titleOfRow(record());
        }
        std::tie(wait_, state_) = state(session);
        kind_ = moduleOf(record().kind()).words().title;
        age_ = ageOf(record().header.lastMove);
        news_ = game.holder == storage::Holder::OtherWindow ? tr("In another window") : news;
        if (!news.isEmpty())
            wait_ = Wait::FriendForYou;
        friendIsThere_ = session != nullptr && session->letters() == nullptr &&
                         session->linkState() == net::LinkState::Connected;

        QStringList parts{title_, kind_, state_,
                          age_,   news_, friendIsThere_ ? tr("%1 is connected.").arg(title_) : QString()};
        parts.removeAll(QString());
        if (const QString description = parts.join(", "); description != accessibleDescription()) {
            setAccessibleDescription(description);
            setToolTip(Qt::convertFromPlainText(parts.join('\n'), Qt::WhiteSpaceNormal));
            updateGeometry();
        }
        update();
    }

    const storage::Record& record() const { return *game_.record; }
    Wait wait() const { return wait_; }

    QSize sizeHint() const override
    {
        const int line = fontMetrics().height();
        return {10 * line, (news_.isEmpty() ? 3 : 4) * line + 2 * kRowMargin};
    }

    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        const bool hasNews = !news_.isEmpty() && game_.holder != storage::Holder::OtherWindow;
        kit::SmoothPainter painter(this);
        const QPen edge = hasFocus() ? QPen(theme.accent, 2) : QPen(hasNews ? theme.success : theme.border);
        kit::drawBox(painter, QRectF(rect()) - (QMarginsF() + edge.widthF() / 2), 8,
                     kit::blend(theme.panel, theme.accent, underMouse() ? 0.06 : 0), edge);

        const int line = fontMetrics().height();
        const QRect square(kRowMargin, kRowMargin, 3 * line, 3 * line);
        paintPicture(painter, square);
        if (friendIsThere_)
            kit::drawDisc(painter, square.bottomRight() - QPoint(1, 1), line / 3.0, theme.success,
                          QPen(theme.panel, 2));
        for (const int step : {-5, 0, 5})
            kit::drawDisc(painter, QRectF(menuArea()).center() + QPointF(0, step), 1.5, theme.mutedText);

        QRect place(QPoint(square.right() + kRowMargin, kRowMargin),
                    QPoint(width() - kRowMargin, kRowMargin + line));
        const auto write = [&](const QString& text, const QColor& colour, QFont::Weight weight,
                               int roomKept) {
            painter.setFont(kit::scaledFont(font(), 1, weight));
            painter.setPen(colour);
            painter.drawText(
                place, Qt::AlignVCenter,
                painter.fontMetrics().elidedText(text, Qt::ElideRight, place.width() - roomKept));
            place.translate(0, line);
        };
        write(title_, theme.text, QFont::Bold, line);
        write(state_, wait_ == Wait::YouForFriend ? theme.mutedText : theme.accent, QFont::Normal, 0);
        painter.setPen(theme.mutedText);
        painter.drawText(place, Qt::AlignVCenter | Qt::AlignRight, age_);
        write(kind_, theme.mutedText, QFont::Normal, fontMetrics().horizontalAdvance(age_ + ' '));
        place.setLeft(kRowMargin);
        place.translate(0, kRowMargin / 2);
        write(news_, hasNews ? theme.success : theme.mutedText, hasNews ? QFont::Bold : QFont::Normal, 0);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (event->button() == Qt::LeftButton && menuArea().contains(event->pos()))
            showMenu(menuArea().bottomLeft());
        else
            QAbstractButton::mousePressEvent(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else if (event->key() == Qt::Key_Delete)
            launcher_.askToAbandon(record());
        else
            QAbstractButton::keyPressEvent(event);
    }

    void contextMenuEvent(QContextMenuEvent* event) override { showMenu(event->pos()); }

    static QString ageOf(const QDateTime& time)
    {
        using namespace std::chrono;
        const seconds passed(time.secsTo(QDateTime::currentDateTimeUtc()));
        if (passed < 1min)
            return tr("now", "how long ago");
        if (passed < 1h)
            return tr("%1 min").arg(floor<minutes>(passed).count());
        if (passed < 24h)
            return tr("%1 h").arg(floor<hours>(passed).count());
        return tr("%n day(s)", nullptr, static_cast<int>(floor<days>(passed).count()));
    }

    /// Made when it is first needed, since that replays the game.
    const control::Match& match()
    {
        if (!match_)
            match_ = record().kind()->makeMatch(record());
        return *match_;
    }

    const control::SeatView& ownView() { return match().viewOf(viewingSeat(record().seats)); }

    std::pair<Wait, QString> state(const control::Session* session)
    {
        if (const auto names = storage::namesOfPeople(record().seats)) {
            //: %1 is a person's name.
            return {
                Wait::GameForYou,
                tr("%1 to move").arg((*names)[match().awaits(Seat::Second) ? Seat::Second : Seat::First])};
        }
        if (!record().network)
            return {Wait::GameForYou, tr("Your turn")};
        if (const net::LetterPeer* letters = session != nullptr ? session->letters() : nullptr;
            letters != nullptr && letters->needsCopying() && !ownView().awaited())
            return {Wait::FriendForYou, tr("Still to be sent")};
        if (isClosed(record()))
            return {Wait::FriendForYou, tr("Game over")};
        if (ownView().awaited())
            return {Wait::FriendForYou, tr("Your turn")};
        if (session != nullptr && session->canGoOn())
            return {Wait::FriendForYou, tr("On hold")};
        //: %1 is a person's name.
        return {Wait::YouForFriend, tr("Waiting for %1").arg(title_)};
    }

    void paintPicture(QPainter& painter, const QRect& square)
    {
        const Grid<QColor> cells =
            ownView().hidesFromOtherPerson() ? Grid<QColor>() : moduleOf(record().kind()).glimpse(ownView());
        painter.save();
        if (cells.empty()) {
            QRectF cover({}, QSizeF(16, 9).scaled(square.size(), Qt::KeepAspectRatioByExpanding));
            cover.moveCenter(QRectF(square).center());
            painter.setClipRect(square);
            art_.draw(painter, storage::toQString(record().kind()->name()) + "/cover", cover);
        } else {
            const auto [columns, rows] = cells.size();
            const qreal side = 1.0 * square.width() / std::max(columns, rows);
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.translate(QRectF(square).center() - QPointF(columns, rows) * side / 2);
            painter.fillRect(QRectF(-1, -1, columns * side + 2, rows * side + 2), kit::currentTheme().border);
            for (const Cell cell : cells.size().cells())
                painter.fillRect(QRectF(cell.x * side, cell.y * side, side, side), cells[cell]);
        }
        painter.restore();
    }

    QRect menuArea() const
    {
        const int side = fontMetrics().height() + kRowMargin * 3 / 2;
        return {width() - side, 0, side, side + kRowMargin / 2};
    }

    void showMenu(QPoint place)
    {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("Continue"), this, &GameRow::click);
        menu->addAction(isClosed(record()) ? tr("Dismiss") : tr("Abandon…"), this,
                        [this] { launcher_.askToAbandon(record()); });
        menu->popup(mapToGlobal(place));
    }

    Launcher& launcher_;
    const kit::Art& art_;
    storage::UnfinishedGame game_;
    std::unique_ptr<control::Match> match_;
    Wait wait_ = Wait::GameForYou;
    bool friendIsThere_ = false;
    QString title_;
    QString state_;
    QString kind_;
    QString age_;
    QString news_;
};

/// "Your games": a row for each unfinished game, those that wait for the player first. It hides itself when
/// there is none. Tab stops at one row, and the arrow keys lead to the others.
class GameList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::shell::GameList)

public:
    GameList(MainWindow& window, QWidget* parent) : QWidget(parent), window_(window)
    {
        setObjectName("yourGames");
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

private:
    bool eventFilter(QObject* row, QEvent* event) override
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

    void refresh()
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
            GameRow* row = rows_.contains(game.key)
                               ? rows_[game.key]
                               : new GameRow(window_.launcher(), art_, column_->parentWidget());
            row->installEventFilter(this);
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

    void arrange(std::vector<GameRow*> order)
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

    void letTabStopAt(GameRow* stop)
    {
        for (GameRow* row : order_)
            row->setFocusPolicy(row == stop ? Qt::StrongFocus : Qt::NoFocus);
    }

    MainWindow& window_;
    kit::Art art_;
    QBoxLayout* column_ = kit::makeColumn({kit::Stretch()}, {6, QMargins()});
    QScrollArea* scroller_ = kit::makeScrollArea(kit::makePane(column_));
    std::map<storage::GameKey, GameRow*> rows_;
    std::vector<GameRow*> order_;
    QTimer soon_;
    QTimer clock_;
};

} // namespace

QWidget* makeGameList(MainWindow& window, QWidget* parent)
{
    return new GameList(window, parent);
}

} // namespace gridfire::ui::shell
