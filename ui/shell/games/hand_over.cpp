#include "ui/shell/games/hand_over.h"

#include "ui/shell/main_window.h"

namespace gridfire::ui::shell {
namespace {

/// 0 unless the game is hosted here, over a direct link.
quint16 hostedPortOf(const storage::Record& record)
{
    return record.network && record.network->link && !keyOf(record).guest ? record.network->link->port : 0;
}

} // namespace

HandOver::HandOver(MainWindow& window, control::OtherWindows& others)
    : window_(window), controller_(window.controller()), others_(others)
{
    using control::OtherWindows;
    others.answerWith([this](const QJsonObject& question) { return answer(question); });
    connect(&others, &OtherWindows::changed, this, [this] { controller_.autosave().refresh(); });
    connect(&others, &OtherWindows::left, &controller_.sessions(), &control::SessionStore::openAll);
    connect(&controller_.autosave(), &storage::Autosave::settled, &others, &OtherWindows::tellOfChange);
    connect(&controller_, &control::GameController::matchChanged, &others, &OtherWindows::tellOfChange);
}

void HandOver::begin()
{
    others_.join();
    controller_.sessions().openAll();
}

void HandOver::ask(const storage::GameKey& key, Wish wish, const QString& argument,
                   std::function<void(bool)> then)
{
    const auto game = controller_.autosave().find(key);
    if (!game || game->holder != storage::Holder::OtherWindow)
        return then(true);
    asking_ = true;
    const QJsonObject question{{"game", key.id.toString()},
                               {"guest", key.guest},
                               {"take", wish != Wish::ShowThere},
                               {"show", wish != Wish::TakePort},
                               {"argument", argument}};
    others_.ask(question, [this, then = std::move(then)](const QJsonObject& answer) {
        const bool shown = answer["shown"].toBool();
        controller_.autosave().refresh([this, then, shown] {
            asking_ = false;
            then(!shown);
            if (!shown)
                controller_.sessions().openAll(); // Those that came with it.
        });
    });
}

void HandOver::askForPort(quint16 port, const std::function<void()>& then)
{
    for (const storage::UnfinishedGame& game : controller_.autosave().games()) {
        if (port != 0 && hostedPortOf(*game.record) == port && game.holder == storage::Holder::OtherWindow)
            return ask(game.key, Wish::TakePort, {}, [then](bool) { then(); });
    }
    then();
}

QJsonObject HandOver::answer(const QJsonObject& question)
{
    const storage::GameKey key{QUuid(question["game"].toString()), question["guest"].toBool()};
    const auto game = controller_.autosave().find(key);
    if (!game || game->holder != storage::Holder::ThisWindow)
        return {};
    // Showing it here would cancel an invitation that is waiting.
    const bool given = (question["take"].toBool() || window_.lobby().waiting()) && giveUp(key);
    if (given || !question["show"].toBool())
        return {{"shown", false}};
    const QString argument = question["argument"].toString();
    if (argument.isEmpty())
        controller_.resume(key);
    else if (meantAsText(argument))
        openText(window_, argument);
    else
        window_.files().open(argument);
    window_.setWindowState(window_.windowState() & ~Qt::WindowMinimized);
    window_.raise();
    window_.activateWindow();
    return {{"shown", true}};
}

// Only one process can listen on a port, so the games that share one move together.
bool HandOver::giveUp(const storage::GameKey& key)
{
    const quint16 port = hostedPortOf(*controller_.autosave().find(key)->record);
    // A finished game's record names no port, but its session may still be listening for a rematch.
    const auto goes = [this, &key, port](const control::Session* session) {
        return session == controller_.sessions().find(key) ||
               (port != 0 && session->hosting() && session->address().port == port &&
                session->linkState() != net::LinkState::Closed);
    };
    if (controller_.match() != nullptr && keyOf(controller_.match()->record()) == key)
        return false;
    if (controller_.session() != nullptr && goes(controller_.session()))
        return false;
    for (control::Session* session : controller_.sessions().all()) {
        if (goes(session))
            controller_.sessions().release(*session);
    }
    if (port != 0)
        controller_.sessions().stopLeaving(port);
    controller_.autosave().release(key);
    controller_.autosave().flush();
    return true;
}

} // namespace gridfire::ui::shell
