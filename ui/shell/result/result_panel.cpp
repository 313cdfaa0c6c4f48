#include "control/background_job.h"
#include "storage/disk/history.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/badge.h"
#include "ui/opponents/scores.h"
#include "ui/shell/main_window.h"
#include "ui/shell/result/result_card.h"

#include <QKeyEvent>
#include <QTimer>

namespace gridfire::ui::result {
namespace {

bool friendHasGone(const control::Session& session)
{
    const bool parted = session.linkState() == net::LinkState::Closed ||
                        (session.stage() == storage::Stage::Leaving && session.letters() == nullptr);
    return session.closed() && parted;
}

/// Over a network, a rematch takes both sides.
void showRematchOn(QPushButton& button, const control::Session& session)
{
    const bool gone = friendHasGone(session);
    const bool enabled =
        session.abilities().rematch && (gone || (session.canRematch() && !session.rematchAsked()));
    if (!enabled && button.hasFocus()) // Or Qt would pass the focus on to the next button.
        button.parentWidget()->setFocus();
    button.setEnabled(enabled);
    if (!session.abilities().rematch)
        button.hide();
    else if (gone)
        button.setText(ResultCard::tr("Invite again"));
    else if (session.canRematch() && session.rematchAsked())
        button.setText(ResultCard::tr("Waiting for your friend…"));
    else if (session.canRematch() && session.friendsRequest())
        button.setText(ResultCard::tr("Accept the rematch"));
    else
        button.setText(ResultCard::tr("Rematch"));
}

/// Stands the result card beside a finished game, in the place of its page's side panel. Folded, it is a bar
/// below the page. The page makes room for either, so that nothing of the last position is hidden.
class ResultPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ResultPanel)

public:
    /// It stays hidden until it is opened, but starts at once to read the history and the pending facts.
    ResultPanel(GameResult result, shell::MainWindow& window, kit::Page& page)
        : QWidget(&page), window_(window), page_(page), record_(window.controller().match()->record()),
          result_(std::move(result)), card_(new ResultCard(withLatest(result_, record_, {}), window, page)),
          unfold_(kit::onClick(kit::makeButton(tr("Result")), this, &ResultPanel::open))
    {
        hide();
        page.installEventFilter(this);
        QWidget* conversation = record_.network ? new kit::ConversationRoom : nullptr;
        column_->setLayout(kit::makeColumn({{card_, 4}, {conversation, 1}}, {.margins = QMargins()}));
        bar_->setLayout(kit::makeRow({{score_, 1}, unfold_, rematch_}, {.margins = QMargins(12, 3, 3, 3)}));
        setLayout(kit::makeColumn({column_, bar_}));
        layout()->setSizeConstraint(QLayout::SetNoConstraint);
        rematch_->setDefault(true);
        kit::onClick(rematch_, &card_->rematchButton(), &QPushButton::clicked);
        connect(card_, &ResultCard::foldRequested, this, &ResultPanel::fold);

        control::GameController& controller = window.controller();
        opponents::readStandings(*this, controller.dataFolder(), [this](const storage::Standings& standings) {
            standings_ = standings;
            retell();
        });
        if (result_.findFacts) {
            control::runInBackground(*this, result_.findFacts(controller.caches()),
                                     [this](const auto& facts) {
                                         result_.facts = facts;
                                         retell();
                                     });
        }
        if (controller.session() != nullptr)
            followFriend(*controller.session());
        else
            kit::onClick(&card_->rematchButton(), &window, [&window] { window.launcher().rematch(); });
    }

    /// Opens after a pause for the last explosion, as long as the settings have it.
    void openSoon()
    {
        if (result_.summary.surrendered)
            return open();
        const bool motion = window_.preferences().get(kit::kMotionSetting);
        const auto pause = (motion ? 2 : 1) * kit::beatOf(window_.preferences().get(kit::kSpeedSetting));
        QTimer::singleShot(pause, this, [this, motion] {
            open();
            if (motion && result_.celebrated)
                card_->throwConfetti();
        });
    }

    void open()
    {
        column_->show();
        show();
        kit::offerFocus(*card_);
        setFolded(false);
    }

private:
    static constexpr int kEdge = 8;

    /// The verdict and the other fleet come after the end.
    void followFriend(control::Session& session)
    {
        const auto catchUp = [this, &session, match = window_.controller().match()] {
            record_ = match->record();
            showRematchOn(card_->rematchButton(), session);
            showRematchOn(*rematch_, session);
            retell();
        };
        catchUp();
        connect(&session, &control::Session::changed, this, catchUp);
        kit::onClick(&card_->rematchButton(), &session, [this, &session] {
            if (friendHasGone(session))
                window_.launcher().inviteAgain();
            else
                window_.linkPresenter().askRematch();
        });
    }

    void retell()
    {
        const GameResult result = withLatest(result_, record_, standings_);
        card_->present(result);
        score_->setText(result.keepsScore() ? scoreLine(result) : result.headline);
    }

    void fold()
    {
        bar_->show();
        unfold_->setFocus();
        setFolded(true);
    }

    void setFolded(bool folded)
    {
        folded_ = folded;
        column_->setVisible(!folded);
        bar_->setVisible(folded);
        // The card and the side panel take turns. Asking room for both at once would widen the window for
        // good.
        if (folded)
            place();
        if (QWidget* side = page_.sidePanel())
            side->setVisible(folded);
        place();
    }

    void place()
    {
        const int line = fontMetrics().height();
        const int across = std::max(std::clamp(page_.width() * 3 / 10, 17 * line, 24 * line),
                                    card_->minimumSizeHint().width());
        const QMargins room = folded_ ? QMargins(0, 0, 0, bar_->sizeHint().height() + kEdge)
                                      : QMargins(0, 0, across + kEdge, 0);
        page_.setContentsMargins(room);
        layout()->setContentsMargins(folded_ ? QMargins(kEdge, 0, kEdge, kEdge)
                                             : QMargins(0, kEdge, kEdge, kEdge));
        const QRect rest = page_.contentsRect();
        setGeometry(folded_ ? page_.rect().adjusted(0, rest.height(), 0, 0)
                            : page_.rect().adjusted(rest.width(), 0, 0, 0));
    }

    bool eventFilter(QObject* /*page*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize && !isHidden())
            place();
        return false;
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() != Qt::Key_Escape)
            QWidget::keyPressEvent(event);
        else if (folded_)
            open();
        else
            fold();
    }

    shell::MainWindow& window_;
    kit::Page& page_;
    storage::Record record_;
    GameResult result_;
    std::optional<storage::Standings> standings_;
    ResultCard* card_;
    QPushButton* rematch_ = kit::makeButton(card_->rematchButton().text());
    QPushButton* unfold_;
    QLabel* score_ = kit::makeLabel({}, kit::TextRole::Heading);
    QWidget* column_ = new QWidget; ///< The card, over the conversation with a friend.
    QWidget* bar_ = new kit::Card;
    bool folded_ = false;
};

/// Notes your record against the computer on its Badge, once the history has been read.
void showScoreOnBadges(const control::GameController& controller, kit::Page& page)
{
    const storage::Record& game = controller.match()->record();
    if (betweenPeople(game.seats) || page.findChild<opponents::Badge*>() == nullptr)
        return;
    const auto count = [history = storage::History(controller.dataFolder()),
                        game](const std::stop_token& stop) {
        return std::pair(history.standings(stop), storage::summarise(game));
    };
    control::runInBackground(page, count, [&page](const auto& found) {
        const auto& [read, summary] = found;
        const QString score =
            summary && !summary->scenario
                ? opponents::scoreText(read.after(*summary), summary->kind(), summary->opponent)
                : QString();
        for (opponents::Badge* badge : page.findChildren<opponents::Badge*>())
            badge->setNote(score);
    });
}

void showResultNow(shell::MainWindow& window, kit::Page& page)
{
    if (const auto game = resultOf(window.controller().match()->record()))
        (new ResultPanel(*game, window, page))->open();
}

} // namespace

void followToTheEnd(shell::MainWindow& window, kit::Page& page)
{
    showScoreOnBadges(window.controller(), page);
    if (window.controller().view()->over())
        return showResultNow(window, page);
    const auto showResult = [&window, &page] {
        showScoreOnBadges(window.controller(), page);
        if (window.preferences().get(kit::kSpeedSetting) == kit::Speed::Instant)
            return showResultNow(window, page);
        // The last shot is still on show, so the game is gone over on another thread.
        const auto lookBack = [record = window.controller().match()->record()](const std::stop_token&) {
            return resultOf(record);
        };
        control::runInBackground(page, lookBack, [&window, &page](const std::optional<GameResult>& game) {
            if (game && window.centralWidget() == &page) // A page that was replaced lingers for a moment.
                (new ResultPanel(*game, window, page))->openSoon();
        });
    };
    QObject::connect(&page, &kit::Page::ended, &window, showResult, Qt::SingleShotConnection);
}

} // namespace gridfire::ui::result
