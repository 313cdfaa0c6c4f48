#include "ui/shell/launcher.h"

#include "control/session/offers.h"
#include "ui/friends/host_form.h"
#include "ui/friends/network_words.h"
#include "ui/friends/relay_choice.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/scores.h"
#include "ui/shell/main_window.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridfire::ui::shell {

Launcher::Launcher(MainWindow& window) : window_(window), controller_(window.controller())
{
    connect(&window.lobby(), &friends::Lobby::textEntered, this,
            [this](const QString& text) { openText(window_, text); });
    connect(&window.linkPresenter(), &friends::LinkPresenter::pasteRequested, this, [this] {
        window_.centralWidget()->setFocus();
        if (const QString text = QGuiApplication::clipboard()->text(); readText(text))
            openText(window_, text);
        else
            kit::warn(&window_, friends::NetworkWords::explain({net::Cause::NoLetter}));
    });
    connect(&window.linkPresenter(), &friends::LinkPresenter::abandonRequested, this,
            &Launcher::askToAbandonOpenGame);
}

void Launcher::launch(const LaunchOptions& options, std::function<void(bool)> then)
{
    launched_ = std::move(then);
    const auto go = [this, options] { follow(options); };
    const bool mayBeBegun = options.game && (*options.game)->solitary();
    if (options.hosting || mayBeBegun || !options.text.isEmpty() || !options.file.isEmpty())
        controller_.autosave().refresh(go);
    else if (options.game)
        go();
    else
        controller_.autosave().readLatest(go);
}

void Launcher::follow(const LaunchOptions& options)
{
    constexpr std::chrono::milliseconds kAfterFirstFrame(200);
    window_.setEnabled(true);
    overrides_ = options.overrides;
    QTimer::singleShot(kAfterFirstFrame, &controller_.sessions(), &control::SessionStore::resumeLeaving);
    if (options.hosting) {
        host(*options.game, *options.hosting);
    } else if (!options.text.isEmpty()) {
        openText(window_, options.text);
    } else if (options.page) {
        options.page(window_);
    } else if (options.game) {
        controller_.start(moduleOf(*options.game).newGame(window_.preferences(), overrides_));
        overrides_ = {.starter = overrides_.starter};
    } else if (options.record) {
        window_.files().adopt(options.file, *options.record);
    } else if (!options.file.isEmpty()) {
        window_.files().open(options.file);
    } else {
        controller_.resumeLatest();
    }
    finishLaunch();
}

void Launcher::finishLaunch(bool needed)
{
    if (!launched_ || window_.handOver().asking())
        return;
    // There was nothing to resume, or the file has raised a question.
    if (needed && window_.centralWidget() == nullptr)
        goHome();
    std::exchange(launched_, nullptr)(needed);
    if (needed)
        window_.handOver().begin();
}

void Launcher::open(const storage::Record& record, const QString& path)
{
    const auto game = storage::isOver(record) ? std::nullopt : controller_.autosave().find(keyOf(record));
    if (const auto fresh =
            moduleOf(record.kind()).gameFromScenario(record, window_.preferences(), overrides_.seed))
        askToStart(*fresh);
    else if (game && (record.network || *game->record == record))
        reach(game->key, path, {});
    else if (game && game->holder == storage::Holder::OtherWindow)
        reach(game->key, path, [this, record] { askToStart(record); });
    else if (storage::isOver(record) || !storage::canResume(record))
        window_.navigator().showReplay(record);
    else
        askToStart(record);
}

void Launcher::askForNewGame(storage::GameKind kind, const std::any& own)
{
    kit::Preferences& preferences = window_.preferences();
    opponents::NewGameDialog* dialog = moduleOf(kind).makeDialog(preferences, &window_, own);
    connect(dialog, &QDialog::accepted, this, [this, dialog, &preferences] {
        overrides_.starter.reset();
        if (dialog->where() != opponents::Where::Here) {
            auto plan = friends::planFor(dialog->chosenOffer(preferences.get(friends::kAssistanceSetting)),
                                         nullptr, preferences);
            plan.where = dialog->where();
            return invite(plan);
        }
        const storage::Record chosen = dialog->chosenGame(overrides_.seed);
        // It shows the choices, and stays if the unfinished game is kept after all.
        if (window_.navigator().showsHome())
            window_.navigator().rebuildPage();
        askToStart(chosen);
    });
    connect(&dialog->hostForm(), &friends::HostForm::otherProgramRequested, this,
            [this, dialog, &preferences](const friends::OtherProgram* program) {
                dialog->hostForm().remember(preferences);
                dialog->reject();
                program->askForOffer(preferences, &window_,
                                     [this, program, &preferences](const net::Offer& offer) {
                                         invite(friends::planFor(offer, program, preferences));
                                     });
            });
    opponents::readStandings(*dialog, controller_.dataFolder(),
                             std::bind_front(&opponents::NewGameDialog::setStandings, dialog));
    dialog->open();
}

void Launcher::askToStart(const storage::Record& record)
{
    const auto start = [this, record] {
        overrides_.seed.reset();
        controller_.start(record);
    };
    if (!controller_.wouldCutShort(record))
        return start();
    kit::confirm(&window_, tr("Leave your unfinished game? It will be kept in the history."), tr("Leave it"),
                 start);
}

void Launcher::play(storage::GameKind kind)
{
    askToStart(moduleOf(kind).newGame(window_.preferences(), overrides_));
}

void Launcher::reach(const storage::GameKey& key, const QString& argument, const std::function<void()>& then)
{
    const auto wish = launched_ ? HandOver::Wish::ShowThere : HandOver::Wish::Take;
    window_.handOver().ask(key, wish, argument, [this, key, then](bool here) {
        const bool onShow = window_.navigator().showsMatch() && controller_.session() != nullptr &&
                            controller_.session() == controller_.sessions().find(key);
        if (here && !onShow && !controller_.resume(key)) {
            controller_.autosave().refresh();
            kit::warn(&window_, tr("This game is open in another window, or has ended there."));
        } else if (here && then) {
            then();
        }
        finishLaunch(here);
    });
}

void Launcher::askToAbandon(const storage::Record& record)
{
    const auto abandon = [this, key = keyOf(record)] {
        window_.handOver().ask(key, HandOver::Wish::Take, {}, [this, key](bool here) {
            if (here)
                controller_.abandon(key);
        });
    };
    if (isClosed(record))
        return abandon();
    kit::confirm(&window_,
                 isOver(record)
                     ? tr("Stop waiting for your friend? The result stands, but is not verified.")
                     : tr("Abandon this game for good? It will be kept in the history as unfinished."),
                 tr("Abandon"), abandon);
}

void Launcher::askToAbandonOpenGame()
{
    if (window_.linkPresenter().canAbandon())
        askToAbandon(controller_.match()->record());
}

void Launcher::rematch(const std::optional<storage::Level>& level)
{
    const storage::Record finished = *window_.navigator().shownRecord();
    askToStart(
        moduleOf(finished.kind()).rematch(finished, window_.preferences(), {level, overrides_.starter}));
}

void Launcher::host(storage::GameKind kind, const Hosting& hosting)
{
    const net::Offer offer = moduleOf(kind).newOffer(window_.preferences(), std::exchange(overrides_, {}));
    const friends::OtherProgram* program =
        hosting.otherProgram ? friends::gameOf(offer).otherProgram() : nullptr;
    friends::HostPlan plan = friends::planFor(program != nullptr ? program->adapted(offer) : offer, program,
                                              window_.preferences());
    plan.listenOn = {hosting.address.value_or(plan.listenOn.host), hosting.port.value_or(plan.listenOn.port)};
    plan.where = hosting.byLetter ? opponents::Where::Anywhere : opponents::Where::Network;
    plan.relays = hosting.relays;
    friends::agreeToRelays(window_.preferences(), hosting.relays);
    hostOnceFree(plan);
}

void Launcher::invite(const friends::HostPlan& plan)
{
    if (plan.where != opponents::Where::Anywhere)
        return hostOnceFree(plan);
    friends::chooseOwnRelays(&window_, window_.preferences(),
                             [this, whole = plan](const QStringList& relays) mutable {
                                 whole.relays = relays;
                                 hostOnceFree(whole);
                             });
}

void Launcher::hostOnceFree(const friends::HostPlan& plan)
{
    const quint16 port = plan.where == opponents::Where::Network ? plan.listenOn.port : 0;
    window_.handOver().askForPort(port, [this, plan] {
        leaveGame();
        window_.lobby().host(plan);
        finishLaunch();
    });
}

void Launcher::inviteSameFriend(const net::Offer& offer)
{
    friends::HostPlan plan = friends::planFor(offer, nullptr, window_.preferences());
    if (controller_.session() != nullptr && controller_.session()->letters() != nullptr)
        plan.where = opponents::Where::Anywhere;
    invite(plan);
}

void Launcher::join(const net::LetterInvitation& invitation)
{
    leaveGame();
    window_.lobby().join(invitation);
}

void Launcher::inviteAgain()
{
    net::Offer offer = control::offerOf(*controller_.session()->record());
    offer.game = QUuid::createUuid();
    offer.starter.reset();
    inviteSameFriend(offer);
}

// The invitation to a game that is under way leads back to it, perhaps at a new address.
void Launcher::join(const friends::JoinPlan& plan)
{
    for (const auto& [key, record, holder] : controller_.autosave().games()) {
        if (!key.guest || plan.invitation.code.isEmpty() || !record->network->link ||
            record->network->link->code != plan.invitation.code)
            continue;
        return reach(key, toText(plan), [this, address = plan.invitation.address] {
            if (controller_.session()->address() != address)
                controller_.session()->reconnect(address);
        });
    }
    leaveGame();
    window_.lobby().join(plan);
}

void Launcher::askForOtherRules()
{
    const QPointer<control::Session> session = controller_.session();
    opponents::NewGameDialog* dialog =
        moduleOf(session->record()->kind()).makeDialog(window_.preferences(), &window_, {});
    dialog->keepToConnectedFriend();
    connect(dialog, &QDialog::accepted, this, [this, dialog, session] {
        const net::Offer offer = dialog->chosenOffer(window_.preferences().get(friends::kAssistanceSetting));
        if (session != nullptr && session->canPropose() && session->propose(offer))
            return;
        kit::confirm(
            &window_,
            tr("Other rules cannot be proposed to your friend now. Leave, and send a new invitation?"),
            tr("Leave it"), [this, offer] { inviteSameFriend(offer); });
    });
    dialog->open();
}

void Launcher::goToFriends()
{
    leaveGame();
    window_.lobby().leave();
    window_.navigator().showLobby();
}

void Launcher::leaveGame()
{
    if (controller_.match() != nullptr)
        controller_.close();
}

bool Launcher::mayQuit()
{
    const auto endsOnQuitting = [](const control::Session* session) {
        return !session->abilities().resume && !session->closed() && !isOver(*session->record());
    };
    if (std::ranges::none_of(controller_.sessions().all(), endsOnQuitting))
        return true;
    kit::confirm(&window_, tr("A game against KNavalBattle cannot be resumed. Leave it for good?"),
                 tr("Leave it"), [this, endsOnQuitting] {
                     for (control::Session* session : controller_.sessions().all()) {
                         if (endsOnQuitting(session))
                             session->abandon();
                     }
                     window_.close();
                 });
    return false;
}

} // namespace gridfire::ui::shell
