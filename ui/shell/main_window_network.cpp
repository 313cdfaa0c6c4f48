// How the window leads into a network game, and draws the player's eye to it.

#include "ui/friends/host_form.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/shell/main_window.h"

#include <QApplication>

namespace gridfire::ui::shell {

void MainWindow::connectNetwork()
{
    connect(&controller_, &control::GameController::matchChanged, &lobby_, &friends::Lobby::leave);
    connect(&lobby_, &friends::Lobby::stageChanged, this, &MainWindow::showLobby);
    connect(&lobby_, &friends::Lobby::hostRequested, this, &MainWindow::askToHost);
    connect(&lobby_, &friends::Lobby::attentionWanted, this, [this] { alert(kit::Sound::YourTurn); });
    connect(&linkPresenter_, &friends::LinkPresenter::alerted, this, &MainWindow::alert);
    connect(&linkPresenter_, &friends::LinkPresenter::soundRequested, &sounds_, &sound::SoundPlayer::play);
    connect(&linkPresenter_, &friends::LinkPresenter::changed, this, &MainWindow::freezeIfHalted);
}

void MainWindow::freezeIfHalted()
{
    if (!screen_.live || !linkPresenter_.halted())
        return;
    centralWidget()->setDisabled(true);
    if (auto* status = centralWidget()->findChild<kit::StatusLine*>())
        status->say(controller_.session()->closed() ? tr("This game cannot go on.")
                                                    : tr("This game is on hold."),
                    {}, kit::StatusLine::Tone::Enemy);
}

bool MainWindow::leavingEndsGame() const
{
    const control::Session* session = controller_.session();
    return session != nullptr && !session->abilities().resume && !session->closed() &&
           !linkPresenter_.halted() && !controller_.match()->over();
}

void MainWindow::askToLeave(const std::function<void()>& leave)
{
    if (!leavingEndsGame())
        return leave();
    kit::confirm(this, tr("A game against KNavalBattle cannot be resumed. Leave it for good?"),
                 tr("Leave it"), [this, leave] {
                     if (control::Session* open = controller_.session())
                         open->abandon();
                     leave();
                 });
}

void MainWindow::showFriends()
{
    askToLeave([this] {
        if (controller_.match() != nullptr)
            controller_.close();
        lobby_.leave();
        showLobby();
    });
}

void MainWindow::showLobby()
{
    present({.make = [this] { return lobby_.makePage(); },
             .back = lobby_.waiting() ? &MainWindow::showFriends : &MainWindow::showStartPage});
}

void MainWindow::askForOffer(storage::GameKind kind, friends::HostForm* choices,
                             const std::function<void(const net::Offer&)>& chosen)
{
    const auto form = moduleOf(kind).makeNewGameForm(this, preferences_, {});
    form.dialog->setAttribute(Qt::WA_DeleteOnClose);
    form.dialog->inviteWith(choices);
    connect(form.dialog, &QDialog::accepted, this, [this, form, choices, chosen] {
        choices->remember(preferences_);
        chosen(form.offered(preferences_.get(friends::kAssistanceSetting)));
    });
    form.dialog->open();
}

void MainWindow::askToHost(storage::GameKind kind)
{
    askForOffer(kind, new friends::HostForm(preferences_), [this](const net::Offer& offer) {
        lobby_.host(friends::planFor(offer, nullptr, preferences_));
    });
}

void MainWindow::askForOtherRules()
{
    const QPointer<control::Session> session = controller_.session();
    const auto inviteAnew = [this, session] {
        if (session == nullptr || session->linkState() != net::LinkState::Connected)
            return showFriends();
        kit::confirm(
            this, tr("Other rules cannot be proposed to your friend now. Leave, and send a new invitation?"),
            tr("Leave it"), [this] { showFriends(); });
    };
    if (!session->canPropose())
        return inviteAnew();
    auto* choices = new friends::HostForm(preferences_);
    choices->showOnlyRules();
    askForOffer(session->record()->kind(), choices, [session, inviteAnew](const net::Offer& offer) {
        if (session == nullptr || !session->propose(offer))
            inviteAnew();
    });
}

void MainWindow::host(storage::GameKind kind, const Hosting& hosting)
{
    const net::Offer offer = moduleOf(kind).newOffer(preferences_, std::exchange(overrides_, {}));
    const friends::OtherProgram* program =
        hosting.otherProgram ? lobby_.gameOf(offer).otherProgram() : nullptr;
    friends::HostPlan plan =
        friends::planFor(program != nullptr ? program->adapted(offer) : offer, program, preferences_);
    plan.listenOn = {hosting.address.value_or(plan.listenOn.host), hosting.port.value_or(plan.listenOn.port)};
    lobby_.host(plan);
}

void MainWindow::alert(kit::Sound sound)
{
    sounds_.play(sound);
    QApplication::alert(this);
}

} // namespace gridfire::ui::shell
