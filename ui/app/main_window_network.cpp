// How the window leads into a network game, and draws the player's eye to it.

#include "net/knavalbattle/terms.h"
#include "ui/app/main_window.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/network/host_form.h"

#include <QApplication>

namespace gridfire::ui::app {

void MainWindow::connectNetwork()
{
    connect(&controller_, &control::GameController::matchChanged, &lobby_, &network::Lobby::leave);
    connect(&lobby_, &network::Lobby::stageChanged, this, &MainWindow::showLobby);
    connect(&lobby_, &network::Lobby::hostRequested, this, &MainWindow::askToHost);
    connect(&lobby_, &network::Lobby::attentionWanted, this, [this] { alert(kit::Sound::YourTurn); });
    connect(&sitting_, &network::Sitting::alerted, this, &MainWindow::alert);
    connect(&sitting_, &network::Sitting::soundRequested, &sounds_, &sound::SoundPlayer::play);
    connect(&sitting_, &network::Sitting::changed, this, &MainWindow::freezeIfCutShort);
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
    constexpr storage::Protocol kProtocol = storage::Protocol::Gridfire;
    const auto form = moduleOf(kind).makeNewGameForm(this, preferences_, {});
    auto* choices = new network::HostForm(preferences_, kProtocol);
    form.dialog->setAttribute(Qt::WA_DeleteOnClose);
    form.dialog->inviteWith(choices);
    connect(form.dialog, &QDialog::accepted, this, [this, form, choices] {
        choices->remember(preferences_);
        const net::Offer offer = form.offered(preferences_.get(network::kAssistanceSetting));
        lobby_.host(network::planFor(offer, kProtocol, preferences_));
    });
    form.dialog->open();
}

void MainWindow::host(storage::GameKind kind, const Hosting& hosting)
{
    net::Offer offer = moduleOf(kind).newOffer(preferences_, std::exchange(overrides_, {}));
    if (hosting.protocol == storage::Protocol::KNavalBattle)
        offer = net::knavalbattle::adapted(offer).value();
    network::HostPlan plan = network::planFor(offer, hosting.protocol, preferences_);
    plan.listenOn = {hosting.address.value_or(plan.listenOn.host), hosting.port.value_or(plan.listenOn.port)};
    lobby_.host(plan);
}

void MainWindow::alert(kit::Sound sound)
{
    sounds_.play(sound);
    QApplication::alert(this);
}

} // namespace gridfire::ui::app
