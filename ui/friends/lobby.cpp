#include "ui/friends/lobby.h"

#include "control/session/offers.h"
#include "ui/friends/host_form.h"
#include "ui/friends/network_words.h"
#include "ui/friends/reconnecting.h"
#include "ui/friends/relay_choice.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QDir>

namespace gridfire::ui::friends {

using control::Session;

Lobby::Lobby(kit::Preferences& preferences, control::GameController& controller)
    : preferences_(preferences), controller_(controller)
{
    const auto find = [&preferences](Session* session) { keepFindingHost(preferences, *session); };
    connect(&controller.sessions(), &control::SessionStore::opened, this, find);
    connect(&controller.sessions(), &control::SessionStore::leavingResumed, this, find);
}

void Lobby::host(const HostPlan& plan)
{
    leave();
    hostPlan_ = plan;
    joinPlan_.reset();
    offer_ = plan.offer;
    const storage::Person own{plan.program != nullptr ? ownName(preferences_, net::kHostSeat)
                                                      : typedName(preferences_)};
    if (plan.where == opponents::Where::Anywhere)
        return controller_.start(
            Session::invite(plan.offer, own, plan.relays, &controller_.sessions().relays()));
    if (plan.program == nullptr)
        return adopt(Session::host(plan.offer, own, plan.listenOn));
    auto peer = plan.program->host(plan.offer, own.name, plan.listenOn);
    if (!peer)
        return fail(peer.error());
    adopt(Session::host(*std::move(peer), plan.offer, own));
}

void Lobby::join(const JoinPlan& plan)
{
    leave();
    joinPlan_ = plan;
    const storage::Person own{guestName()};
    if (plan.program == nullptr)
        return adopt(Session::join(plan.invitation, own));
    adopt(Session::join(plan.program->join(plan.invitation.address, own.name), own));
}

void Lobby::join(const net::LetterInvitation& invitation)
{
    leave();
    joinPlan_ = JoinPlan();
    adopt(Session::join(invitation, storage::Person{guestName()}, &controller_.sessions().relays()));
}

QString Lobby::invitation() const
{
    const Session* session = session_ ? session_.get() : controller_.session();
    return session != nullptr ? session->invitation() : QString();
}

QString Lobby::guestName() const
{
    return joinPlan_->program != nullptr ? ownName(preferences_, net::kGuestSeat) : typedName(preferences_);
}

void Lobby::leave()
{
    session_.reset();
    advertisement_.reset();
    offer_.reset();
    failure_.reset();
}

void Lobby::adopt(Result<Session::Handle, net::Failure> session)
{
    if (!session)
        return fail(session.error());
    session_ = *std::move(session);
    controller_.sessions().watch(*session_);
    connect(session_.get(), &Session::failed, this, &Lobby::fail);
    connect(session_.get(), &Session::offered, this, [this](const net::Offer& offer) {
        offer_ = offer;
        // A player who has gone to another page keeps it, and the keyboard. Back leads to the offer.
        if (connecting_ != nullptr)
            emit stageChanged();
        else
            emit attentionWanted();
    });
    connect(session_.get(), &Session::ready, this, [this] {
        session_->disconnect(this);
        joinPlan_.reset();
        if (session_->hosting())
            emit attentionWanted();
        Session::Handle ready = std::move(session_);
        leave();
        controller_.start(std::move(ready));
    });
    if (session_->hosting() && hostPlan_.listed) {
        advertisement_.emplace(net::nearby::Game{
            .name = ownName(preferences_, net::kHostSeat),
            .service = hostPlan_.program != nullptr ? hostPlan_.program->scheme() : QString(net::kScheme),
            .kind = storage::toQString(offer_->kind->name()),
            .address = hostPlan_.listenOn.host,
            .port = findInvitation(invitation())->invitation.address.port});
    }
    emit stageChanged();
}

// The failure may be the session's own, and go with it.
void Lobby::fail(const net::Failure& failure)
{
    std::optional kept(failure);
    leave();
    failure_ = std::move(kept);
    emit stageChanged();
}

kit::Page* Lobby::makePage()
{
    if (failure_ && !joinPlan_) {
        auto* page = new MeetingPage(tr("Back"));
        page->status().say(tr("No invitation could be made."), NetworkWords::explain(*failure_),
                           kit::StatusLine::Tone::Enemy);
        return page;
    }
    if (!session_) {
        const bool dialled = failure_ && joinPlan_->invitation.address.port != 0;
        return makeJoinPage(dialled ? toText(*joinPlan_) : QString(), failure_,
                            [this](const QString& text) { emit textEntered(text); });
    }
    MeetingPage* page =
        session_->hosting()
            ? MeetingPage::forInvitation({*offer_, net::kHostSeat, hostPlan_.program},
                                         *findInvitation(invitation()), hostPlan_.listenOn.host)
            : makeGuestPage();
    connect(session_.get(), &Session::declined, page, [page](const QString& name) {
        page->status().setDetail(
            tr("%1 has declined. The invitation is still good.").arg(opponents::friendProfile(name).name));
    });
    const auto showTrouble = [this, page, session = session_.get()] {
        if (session->cannotSave()) {
            //: %1 is a folder.
            page->status().setDetail(tr("The game cannot be saved in %1. It begins once it can.")
                                         .arg(QDir::toNativeSeparators(controller_.dataFolder())));
        } else if (session->failure()) { // Such as a guest with another version. The invitation stays good.
            page->status().setDetail(NetworkWords::explain(*session->failure()));
        }
    };
    connect(session_.get(), &Session::changed, page, showTrouble);
    showTrouble();
    return page;
}

kit::Page* Lobby::makeLetterPage() const
{
    const Session& session = *controller_.session();
    return MeetingPage::forLetters(
        {control::offerOf(*session.record()), viewingSeat(session.record()->seats)}, session.letters());
}

MeetingPage* Lobby::makeGuestPage()
{
    auto* page = new MeetingPage(offer_ ? tr("Decline") : tr("Cancel"));
    if (!offer_) {
        connecting_ = page;
        page->status().say(tr("Connecting…"), net::toText(joinPlan_->invitation.address));
        return page;
    }
    page->status().say(tr("%1 invites you to a game.").arg(opponents::friendProfile(offer_->host.name).name),
                       tr("Your friend will see the name that you give here."));
    page->addTerms({*offer_, net::kGuestSeat, joinPlan_->program});
    QLineEdit* name = makeNameField(preferences_);
    page->body().addSpacing(6);
    page->body().addWidget(name);
    QPushButton* accept = page->addMainButton(tr("Accept"));
    if (name->text().isEmpty()) {
        name->setAccessibleDescription(page->accessibleDescription());
        page->focusFirst(name);
    }
    connect(name, &QLineEdit::returnPressed, accept, &QPushButton::click);
    kit::onClick(accept, session_.get(), [this, page, accept, name] {
        rememberName(preferences_, name->text());
        const net::LetterPeer* letters = session_->letters();
        askAboutFriendsRelays(page, preferences_, letters != nullptr ? letters->relayUrls() : QStringList(),
                              [this, page, accept] {
                                  accept->setEnabled(false);
                                  page->status().setDetail(tr("Connecting…"));
                                  session_->accept(storage::Person{guestName()});
                              });
    });
    return page;
}

} // namespace gridfire::ui::friends
