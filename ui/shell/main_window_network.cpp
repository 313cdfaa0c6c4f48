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
    connect(&sitting_, &friends::Sitting::alerted, this, &MainWindow::alert);
    connect(&sitting_, &friends::Sitting::soundRequested, &sounds_, &sound::SoundPlayer::play);
    connect(&sitting_, &friends::Sitting::changed, this, &MainWindow::freezeIfCutShort);
}

void MainWindow::freezeIfCutShort()
{
    if (!screen_.live || !sitting_.cutShort())
        return;
    centralWidget()->setDisabled(true);
    if (auto* status = centralWidget()->findChild<kit::StatusLine*>())
        status->say(tr("This game cannot go on."), {}, kit::StatusLine::Tone::Enemy);
}

bool MainWindow::leavingEndsGame() const
{
    const control::Session* session = controller_.session();
    return session != nullptr && session->protocol() == storage::Protocol::KNavalBattle &&
           !session->closed() && !sitting_.cutShort() && !controller_.match()->over();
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

void MainWindow::askToHost(storage::GameKind kind)
{
    const auto form = moduleOf(kind).makeNewGameForm(this, preferences_, {});
    auto* choices = new friends::HostForm(preferences_);
    form.dialog->setAttribute(Qt::WA_DeleteOnClose);
    form.dialog->inviteWith(choices);
    connect(form.dialog, &QDialog::accepted, this, [this, form, choices] {
        choices->remember(preferences_);
        const net::Offer offer = form.offered(preferences_.get(friends::kAssistanceSetting));
        lobby_.host(friends::planFor(offer, nullptr, preferences_));
    });
    form.dialog->open();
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
