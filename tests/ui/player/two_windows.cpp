#include "ui/player/two_windows.h"

#include "battleship/play/battleship_seat_view.h"

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QThread>

namespace gridfire::test {

void waitUntil(const char* what, const std::function<bool()>& holds)
{
    const QDeadlineTimer deadline(std::chrono::minutes(1));
    while (!holds()) {
        if (deadline.hasExpired())
            qFatal("Waited in vain for %s", what);
        QThread::usleep(200);
        GameWindow::settle();
    }
    GameWindow::settle();
}

QLineEdit& fieldOf(const GameWindow& game, const QString& name)
{
    for (QLineEdit* field : game.window().findChildren<QLineEdit*>()) {
        if (field->isVisible() &&
            QAccessible::queryAccessibleInterface(field)->text(QAccessible::Name) == name)
            return *field;
    }
    qFatal("No field named %s is on show", qPrintable(name));
}

QString linkStateOf(const GameWindow& game)
{
    const auto* label = game.window().findChild<QLabel*>("linkState");
    return label != nullptr && label->isVisible() ? label->text() : QString();
}

TwoWindows::TwoWindows(const QString& hostName, const QString& guestName)
{
    host.preferences().set(ui::friends::kNameSetting, hostName);
    guest.preferences().set(ui::friends::kNameSetting, guestName);
}

void TwoWindows::invite(const QStringList& game, const QStringList& both)
{
    host.relaunch(QStringList{"--host", "--port", "0"} + game + both);
    guest.relaunch(QStringList{host.window().lobby().invitation()} + both);
    waitUntil("the offer",
              [this] { return !guest.window().centralWidget()->accessibleDescription().isEmpty(); });
}

void TwoWindows::accept() const
{
    guest.activate();
    guest.key(Qt::Key_Return);
    for (const GameWindow* game : {&host, &guest}) {
        waitUntil("the link", [game] {
            const control::Session* session = game->window().controller().session();
            return session != nullptr && session->linkState() == net::LinkState::Connected;
        });
    }
}

void TwoWindows::placeFleets() const
{
    for (const GameWindow* game : {&host, &guest}) {
        game->activate();
        game->key(Qt::Key_R, Qt::ControlModifier);
        game->key(Qt::Key_Return, Qt::ControlModifier);
    }
    for (const GameWindow* game : {&host, &guest})
        waitUntil("the battle", [game] { return !game->seatView<control::BattleshipSeatView>().placing(); });
}

} // namespace gridfire::test
