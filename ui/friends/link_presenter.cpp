#include "ui/friends/link_presenter.h"

#include "ui/friends/meeting_page.h"
#include "ui/friends/network_words.h"
#include "ui/friends/reconnecting.h"
#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/profile.h"
#include "ui/opponents/scores.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QStatusBar>

namespace gridfire::ui::friends {

/// What the bar says of the link.
struct LinkNews {
    enum class Tone { Good, Waiting, Bad };

    QString text;
    Tone tone = Tone::Good;
    QList<QPushButton*> buttons; ///< Those of the bar that are on show. A null counts for nothing.
    bool offersCopying = false;
    bool urgesCopying = false; ///< The game waits for it.
    bool routine = false;      ///< It changes with each move, so it is not read out.

    friend bool operator==(const LinkNews&, const LinkNews&) = default;
};

/// Lies under whichever page is on show during a network game: the state of the link.
class LinkBar : public QStatusBar {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::friends::LinkBar)

public:
    LinkBar()
        : copy(kit::makeButton(tr("Copy my turn"), QKeySequence::Copy)),
          paste(kit::makeButton(tr("Paste their turn"))), newAddress(kit::makeLink(tr("New address…"))),
          goOn(kit::makeButton(tr("Go on"))), abandon(kit::makeLink(tr("Abandon…"))),
          withdraw(kit::makeLink(tr("Withdraw"))), home(kit::makeButton(tr("Start page")))
    {
        setAccessibleName(tr("Connection"));
        setSizeGripEnabled(false);
        lamp_->setFixedWidth(fontMetrics().height());
        state_->setObjectName("linkState");
        QLayout* row =
            kit::makeRow({lamp_, {state_, 1}, copy, paste, newAddress, goOn, abandon, withdraw, home},
                         {.margins = QMargins(8, 0, 6, 1)});
        addPermanentWidget(kit::makePane(row), 1);
    }

    void present(const LinkNews& news)
    {
        if (news == news_)
            return;
        if (isVisible() && news.text != news_.text && !(news.routine && news_.routine))
            announcer_->announce(news.text);
        news_ = news;
        state_->setText(news.text);
        for (QPushButton* button : {copy, paste, newAddress, goOn, abandon, withdraw, home})
            button->setVisible(news.buttons.contains(button));
        copy->setEnabled(news.offersCopying);
        copy->setDefault(news.urgesCopying);
        setAccessibleDescription(news.text);
        update();
    }

    QPushButton* const copy;
    QPushButton* const paste;
    QPushButton* const newAddress;
    QPushButton* const goOn;
    QPushButton* const abandon;
    QPushButton* const withdraw;
    QPushButton* const home;

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        QPainter painter(this);
        painter.fillRect(rect(), theme.panel);
        painter.fillRect(0, 0, width(), 1, theme.border);

        // A ring while waiting, so that the state does not rest on colour alone.
        const QColor colour = news_.tone == LinkNews::Tone::Good ? theme.success : theme.danger;
        const qreal radius = 0.25 * lamp_->width();
        painter.setRenderHint(QPainter::Antialiasing);
        kit::drawDisc(painter, lamp_->mapTo(this, QRectF(lamp_->rect()).center()), radius,
                      news_.tone == LinkNews::Tone::Waiting ? QBrush() : colour, QPen(colour, 2));
    }

    LinkNews news_;
    QLabel* lamp_ = new QLabel;
    QLabel* state_ = kit::makeLabel({});
    kit::Announcer* announcer_ = new kit::Announcer(this);
};

using Tone = LinkNews::Tone;

LinkPresenter::LinkPresenter(QMainWindow& window, control::GameController& controller)
    : window_(window), controller_(controller)
{
    connect(&controller, &control::GameController::matchChanged, this, &LinkPresenter::followMatch);
    connect(&controller.autosave(), &storage::Autosave::failed, this,
            [this](const storage::WriteError& error) { unwritable_ = error.path; });
}

// A rematch keeps its session, and so its bar and whatever is being typed there.
void LinkPresenter::followMatch()
{
    if (session_ != controller_.session() || session_ == nullptr) {
        if (session_ != nullptr) { // It may go on unseen.
            session_->disconnect(this);
            controller_.sessions().matchOf(*session_).disconnect(this);
        }
        session_ = controller_.session();
        if (session_ != nullptr) {
            connect(session_, &control::Session::changed, this, &LinkPresenter::refresh);
            connect(session_, &control::Session::chatted, this, &LinkPresenter::showChat);
        }
        rebuildBar();
    }
    if (session_ == nullptr)
        return;
    friendsTurn_ = false;
    connect(controller_.match(), &control::Match::changed, this, &LinkPresenter::watchTurn,
            Qt::UniqueConnection);
    watchTurn();
    refresh();
}

void LinkPresenter::rebuildBar()
{
    delete chat_;
    unread_.clear();
    if (session_ == nullptr) {
        if (std::exchange(bar_, nullptr) != nullptr)
            window_.setStatusBar(nullptr); // Deletes it later.
        return;
    }
    bar_ = new LinkBar;
    window_.setStatusBar(bar_);
    chat_ = new ChatBox(window_);
    for (const storage::ChatLine& line : session_->chat())
        chat_->append(spoken(line), line.own);
    connect(chat_, &ChatBox::said, session_, &control::Session::say);
    connect(chat_, &ChatBox::refused, this, [this] { emit soundRequested(kit::Sound::Refused); });
    connect(chat_, &ChatBox::left, this, [this] { window_.centralWidget()->setFocus(); });
    kit::onClick(bar_->newAddress, this,
                 [this] { askForAddress(*session_, &window_, [this] { refresh(); }); });
    kit::onClick(bar_->goOn, this, [this] {
        bar_->setFocus(); // The page is disabled, and the chat would keep the keyboard from the next one.
        session_->friendsRequest() ? askRematch() : session_->goOn();
    });
    kit::onClick(bar_->copy, this, [this] {
        window_.centralWidget()->setFocus();
        QGuiApplication::clipboard()->setText(session_->letters()->letter());
        session_->letters()->markSent();
    });
    kit::onClick(bar_->paste, this, &LinkPresenter::pasteRequested);
    kit::onClick(bar_->abandon, this, &LinkPresenter::abandonRequested);
    kit::onClick(bar_->withdraw, session_.data(), &control::Session::abandon);
    kit::onClick(bar_->home, &controller_, &control::GameController::close);
    refresh();
}

void LinkPresenter::suitPage(const std::optional<storage::Record>& shown)
{
    if (bar_ != nullptr && session_ != nullptr)
        bar_->setHidden(shown && keyOf(*shown) != keyOf(*session_->record()));
}

void LinkPresenter::watchTurn()
{
    const control::SeatView& view = *controller_.view();
    chat_->setPresence(presence());
    if (std::exchange(friendsTurn_, !view.awaited() && !view.awaitsAnswer()) && view.awaited())
        emit alerted(kit::Sound::YourTurn);
}

void LinkPresenter::showChat(const storage::ChatLine& line)
{
    chat_->append(spoken(line), line.own);
    if (line.own)
        return;
    chat_->announce(spoken(line));
    if (chat_->isHidden())
        unread_ = bar_->fontMetrics().elidedText(spoken(line), Qt::ElideRight, window_.width() / 2);
    refresh();
    emit alerted(kit::Sound::Chat);
}

void LinkPresenter::refresh()
{
    if (session_ == nullptr || session_ != controller_.session())
        return;
    if (!chat_->isHidden())
        unread_.clear();
    bar_->present(news());
    chat_->setPresence(presence());
    chat_->setSending(session_->linkState() == net::LinkState::Connected || !session_->closed());
    if (!std::exchange(rematchOffered_, session_->friendsRequest().has_value()) && rematchOffered_)
        emit alerted(kit::Sound::Chat);
    emit changed();
}

QString LinkPresenter::presence() const
{
    const control::SeatView& view = *controller_.view();
    // Letters do not tell whether the friend is there, and after the end the bar says it.
    if (session_->letters() != nullptr || view.over() || halted())
        return {};
    if (session_->linkState() != net::LinkState::Connected)
        return tr("%1 is away.").arg(friendName());
    const bool thinking = controller_.match()->awaits(opponentOf(view.seat())) && !view.awaitsAnswer();
    return (thinking ? tr("%1 is thinking…") : tr("%1 is ready.")).arg(friendName());
}

LinkNews LinkPresenter::news() const
{
    if (session_->cannotSave() && session_->abilities().resume) {
        //: %1 is a file or a folder, and %2 a person's name.
        return {.text = tr("The game cannot be saved in %1. Nothing is sent to %2 until it can.")
                            .arg(unwritable_, friendName()),
                .tone = Tone::Bad};
    }
    if (session_->letters() != nullptr)
        return newsOfLetters();
    if (halted() && session_->closed())
        return newsOfNoResult();
    if (session_->linkState() == net::LinkState::Connected)
        return session_->stage() == storage::Stage::Comparing ? newsOfOlderSave() : newsOfFriend();
    if (session_->stage() >= storage::Stage::Leaving)
        return {tr("%1 has left.").arg(friendName()), Tone::Waiting};
    return newsOfBreak();
}

LinkNews LinkPresenter::newsOfNoResult() const
{
    const storage::Record& record = *session_->record();
    LinkNews news{.tone = Tone::Bad, .buttons = {bar_->home}};
    if (storage::isFoul(session_->fairPlay().finding))
        news.text = opponents::verdictOn(record);
    else if (record.network->bothSurrendered)
        news.text = tr("You both surrendered at the same move, so nobody wins.");
    else if (session_->letters() != nullptr && !session_->failure())
        news.text = tr("This game was abandoned.");
    else
        news.text = NetworkWords::explain(session_->failure().value_or(net::Failure{net::Cause::Abandoned}));
    return news;
}

LinkNews LinkPresenter::newsOfOlderSave() const
{
    LinkNews news{.tone = Tone::Waiting,
                  .buttons = {bar_->abandon, session_->canGoOn() ? bar_->goOn : nullptr}};
    if (!session_->canGoOn())
        news.text = tr("One save of this game is older than the other. Waiting for %1.");
    else if (session_->hasOlderSave())
        news.text = tr("Your save of this game is older than the one that %1 has. Go on from the later one?");
    else
        news.text = tr("%1 has an older save of this game. Go on from yours?");
    news.text = news.text.arg(friendName());
    return news;
}

LinkNews LinkPresenter::newsOfFriend() const
{
    const auto& request = session_->friendsRequest();
    if (!request)
        return {unread_.isEmpty() ? tr("%1 is connected.").arg(friendName()) : unread_};
    if (!request->otherRules)
        return {tr("%1 wants a rematch.").arg(friendName())};
    const net::Offer& offer = *request->otherRules;
    //: %1 is a person's name, and %2 the name of a set of rules.
    return {tr("%1 proposes other rules: %2.").arg(friendName(), gameOf(offer).rulesName(offer))};
}

LinkNews LinkPresenter::newsOfBreak() const
{
    LinkNews news{.tone = Tone::Waiting,
                  .buttons = {session_->abilities().resume ? bar_->newAddress : nullptr,
                              canAbandon() ? bar_->abandon : nullptr,
                              session_->rematchAsked() ? bar_->withdraw : nullptr}};
    net::Address address = session_->address();
    if (session_->hosting())
        address.host = net::ownAddresses(address.host).first();
    if (const auto& failure = session_->failure(); failure && failure->cause != net::Cause::NobodyThere) {
        news.text = NetworkWords::explain(*failure);
        news.tone = Tone::Bad;
    } else if (session_->rematchAsked()) {
        //: %1 is a person's name.
        news.text = tr("%1 is away, and has not answered your request.").arg(friendName());
    } else {
        //: %1 is a person's name, and %2 a network address.
        news.text = (session_->hosting() ? tr("Waiting at %2 for %1 to come back. The game is saved.")
                                         : tr("Trying to reach %1 at %2. The game is saved."))
                        .arg(friendName(), net::toText(address));
    }
    return news;
}

LinkNews LinkPresenter::newsOfLetters() const
{
    const net::LetterPeer& letters = *session_->letters();
    const auto trouble = session_->failure() ? session_->failure() : letters.relayTrouble();
    LinkNews news{.tone = letters.unsent() ? Tone::Waiting : Tone::Good};
    if (halted() && session_->friendsRequest() && session_->canRematch()) // No result card is on show.
        news.buttons = {bar_->goOn};
    if (halted() && session_->closed() && news.buttons.isEmpty())
        news = newsOfNoResult();
    else if (trouble)
        news = {NetworkWords::explain(*trouble), Tone::Bad};
    else if (session_->friendsRequest() || !unread_.isEmpty())
        news.text = newsOfFriend().text;

    const bool byHand = !letters.relayed() || trouble;
    news.routine = news.text.isEmpty() && !byHand;
    if (news.text.isEmpty() || letters.unsent())
        news.text = (news.text + ' ' + whatIsUnsent(byHand)).trimmed();
    // The button for copying keeps its place, so that the boards hold still.
    news.buttons += {canAbandon() && (halted() || session_->failure()) ? bar_->abandon : nullptr,
                     letters.friendUnknown() ? nullptr : bar_->copy,
                     byHand && session_->linkState() != net::LinkState::Closed ? bar_->paste : nullptr};
    news.offersCopying = letters.due();
    news.urgesCopying = letters.needsCopying() && !controller_.view()->awaited();
    return news;
}

QString LinkPresenter::whatIsUnsent(bool byHand) const
{
    const net::LetterPeer& letters = *session_->letters();
    const bool ownMove = controller_.view()->awaited();
    if (letters.friendUnknown() && letters.unsent())
        return tr("The invitation is still to be sent.");
    if (!byHand)
        return letters.unsent() ? tr("Sending…") : tr("Nothing is left to send. Turns arrive by themselves.");
    if (letters.unsent() && ownMove)
        return tr("Finish your turn, then copy it for your friend.");
    if (letters.unsent()) {
        const bool hasMoved = session_->record()->moveCount() > 0 || controller_.view()->awaitsAnswer();
        return hasMoved ? tr("Your turn is still to be sent. Copy it into a message to your friend.")
                        : tr("Your answer is still to be sent. Copy it into a message to your friend.");
    }
    if (ownMove || !(letters.due() || letters.friendUnknown()))
        return tr("Nothing is left to send.");
    return session_->closed() && !session_->rematchAsked()
               ? tr("Copied. Paste it into a message to your friend.")
               : tr("Copied. Send it to your friend, and paste their answer here.");
}

void LinkPresenter::askRematch()
{
    const auto request = session_->friendsRequest();
    if (!request || !request->otherRules)
        return session_->askRematch();
    const net::Offer& offer = *request->otherRules;
    const Terms terms{offer, session_->hosting() ? net::kHostSeat : net::kGuestSeat};
    kit::confirm(&window_, newsOfFriend().text + "\n\n" + MeetingPage::sentencesOf(terms).join('\n'),
                 tr("Accept"), [asked = session_] {
                     if (asked != nullptr && asked->friendsRequest())
                         asked->askRematch();
                 });
}

bool LinkPresenter::canAbandon() const
{
    return controller_.session() != nullptr && !controller_.session()->closed();
}

bool LinkPresenter::halted() const
{
    return controller_.session() != nullptr && controller_.match()->calledOff() &&
           !controller_.match()->over();
}

QString LinkPresenter::friendName() const
{
    return opponents::friendProfile(session_->friendName()).name;
}

QString LinkPresenter::spoken(const storage::ChatLine& line) const
{
    return (line.own ? opponents::personProfile({}, Seat::First).name : friendName()) + ": " + line.text;
}

} // namespace gridfire::ui::friends
