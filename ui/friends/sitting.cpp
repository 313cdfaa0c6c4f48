#include "ui/friends/sitting.h"

#include "battleship/play/battleship_seat_view.h"
#include "ui/friends/address_dialog.h"
#include "ui/friends/network_words.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/opponents/profile.h"
#include "ui/opponents/verdict.h"

#include <QMainWindow>

namespace gridfire::ui::friends {

Sitting::Sitting(QMainWindow& window, control::GameController& controller)
    : window_(window), controller_(controller)
{
    connect(&controller, &control::GameController::matchChanged, this, &Sitting::followMatch);
}

// A rematch keeps its session, and so its bar and whatever is being typed there.
void Sitting::followMatch()
{
    if (session_ != controller_.session() || session_ == nullptr) {
        session_ = controller_.session();
        followSession();
        rebuildBar();
    }
    if (session_ == nullptr)
        return;
    friendsTurn_ = false;
    connect(controller_.match(), &control::Match::changed, this, &Sitting::watchTurn);
    watchTurn();
    refresh();
}

void Sitting::followSession()
{
    using control::Session;
    if (session_ == nullptr)
        return;
    for (const auto signal : {&Session::linkChanged, &Session::gameClosed, &Session::rematchChanged})
        connect(session_, signal, this, &Sitting::refresh);
    connect(session_, &Session::failed, this, &Sitting::refresh);
    connect(session_, &Session::chatted, this, &Sitting::hear);
}

void Sitting::rebuildBar()
{
    if (session_ == nullptr) {
        if (std::exchange(bar_, nullptr) != nullptr)
            window_.setStatusBar(nullptr); // Deletes it later.
        return;
    }
    bar_ = new LinkBar(net::kMaxChatLength, window_);
    window_.setStatusBar(bar_);
    ChatBox* chat = &bar_->chat();
    for (const control::ChatLine& line : session_->chat())
        chat->append(lineOf(line));
    connect(chat, &ChatBox::said, session_, &control::Session::say);
    connect(chat, &ChatBox::refused, this, [this] { emit soundRequested(kit::Sound::Refused); });
    connect(chat, &ChatBox::left, this, [this] { window_.centralWidget()->setFocus(); });
    connect(bar_, &LinkBar::newAddressRequested, this, &Sitting::askForAddress);
    connect(bar_, &LinkBar::abandonRequested, this, &Sitting::askToAbandon);
    connect(bar_, &LinkBar::homeRequested, &controller_, &control::GameController::close);
    refresh();
}

void Sitting::watchTurn()
{
    const control::SeatView& view = *controller_.view();
    const auto* battle = qobject_cast<const control::BattleshipSeatView*>(&view);
    const bool answerDue = battle != nullptr && !battle->called().empty();
    if (std::exchange(friendsTurn_, !view.awaited() && !answerDue) && view.awaited())
        emit alerted(kit::Sound::YourTurn);
}

void Sitting::hear(const control::ChatLine& line)
{
    bar_->chat().append(lineOf(line));
    if (line.own)
        return;
    bar_->chat().announce(lineOf(line));
    emit alerted(kit::Sound::Chat);
}

void Sitting::refresh()
{
    if (session_ == nullptr || session_ != controller_.session())
        return;
    bar_->present(news());
    bar_->chat().setSending(session_->linkState() == net::LinkState::Connected || !session_->closed());
    if (!std::exchange(rematchOffered_, session_->rematchOffered()) && rematchOffered_)
        emit alerted(kit::Sound::Chat);
    emit changed();
}

LinkNews Sitting::news() const
{
    using Tone = LinkNews::Tone;
    const QString name = friendName();
    const std::optional<net::Failure>& failure = session_->failure();
    if (cutShort() && storage::isFoul(session_->fairPlay().finding))
        return {.text = opponents::verdictOn(*session_->record()), .tone = Tone::Bad, .offersHome = true};
    if (cutShort())
        return {.text = NetworkWords::explain(failure.value_or(net::Failure{net::Cause::Abandoned})),
                .tone = Tone::Bad,
                .offersHome = true};
    if (session_->linkState() == net::LinkState::Connected)
        return {session_->rematchOffered() ? tr("%1 wants a rematch.").arg(name)
                                           : tr("%1 is connected.").arg(name)};
    if (session_->closed())
        return {tr("%1 has left.").arg(name), Tone::Waiting};

    LinkNews waiting{.tone = Tone::Waiting,
                     .offersNewAddress = session_->protocol() == storage::Protocol::Gridfire,
                     .offersAbandoning = canAbandon()};
    net::Address address = session_->address();
    if (session_->hosting())
        address.host = net::ownAddresses(address.host).first();
    if (failure && failure->cause != net::Cause::NobodyThere) {
        waiting.text = NetworkWords::explain(*failure);
        waiting.tone = Tone::Bad;
    } else {
        //: %1 is a person's name, and %2 a network address.
        waiting.text = (session_->hosting() ? tr("Waiting at %2 for %1 to come back. The game is saved.")
                                            : tr("Trying to reach %1 at %2. The game is saved."))
                           .arg(name, net::toText(address));
    }
    return waiting;
}

bool Sitting::canAbandon() const
{
    return controller_.session() != nullptr && !controller_.session()->closed();
}

bool Sitting::cutShort() const
{
    return controller_.session() != nullptr && controller_.session()->closed() &&
           !controller_.match()->over();
}

void Sitting::askToAbandon()
{
    const auto abandon = [this, asked = session_] {
        if (!canAbandon() || asked != controller_.session())
            return;
        asked->abandon();
        controller_.close();
    };
    if (!canAbandon())
        return;
    kit::confirm(&window_,
                 controller_.match()->over()
                     ? tr("Stop waiting for your friend? The result stands, but is not verified.")
                     : tr("Abandon this game for good? It will be kept in the history as unfinished."),
                 tr("Abandon"), abandon);
}

void Sitting::askForAddress()
{
    auto* dialog = new AddressDialog(session_->address(), session_->hosting(), &window_);
    connect(dialog, &AddressDialog::chosen, session_, &control::Session::reconnect);
    connect(dialog, &AddressDialog::chosen, this, &Sitting::refresh);
    dialog->open();
}

QString Sitting::friendName() const
{
    return opponents::friendProfile(session_->friendName()).name;
}

ChatLine Sitting::lineOf(const control::ChatLine& line) const
{
    return {line.own ? opponents::personProfile({}, Seat::First).name : friendName(), line.text, line.own};
}

} // namespace gridfire::ui::friends
