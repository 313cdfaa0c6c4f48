#include "ui/friends/join_page.h"

#include "ui/friends/nearby_list.h"
#include "ui/friends/network_words.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/pasted_text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace gridfire::ui::friends {

JoinPage::JoinPage(const FriendGames& games, const QString& entered,
                   const std::optional<net::Failure>& failure)
    : MeetingPage(tr("Back")), field_(kit::makeField(entered)), nearby_(new NearbyList(games))
{
    setAccessibleName(tr("Join a friend"));
    status().say(accessibleName(), tr("To invite one yourself, choose “A friend” on a game's card."));
    field_->setAccessibleName(tr("Invitation or address"));
    field_->setPlaceholderText(tr("Paste your friend's message here"));
    field_->setFont(kit::scaledFont(font(), 1.2));
    field_->installEventFilter(this);
    body().addWidget(field_);
    body().addWidget(nearby_);
    auto* more = new QVBoxLayout(new QWidget);
    more->addWidget(kit::makeLabel(tr("If your friend reads them out, type the address and the code, as in "
                                      "%1. For KNavalBattle, type %2.")
                                       .arg("192.168.1.7:4000 K7QM2-XW9TD", "kbattleship://192.168.1.7"),
                                   kit::TextRole::Muted));
    more->addWidget(nearby_->makeExplanation());
    addMore(*more);
    connect(addMainButton(tr("Join")), &QPushButton::clicked, this, &JoinPage::join);
    connect(field_, &QLineEdit::returnPressed, this, &JoinPage::join);
    connect(nearby_, &NearbyList::activated, this, &JoinPage::join);
    focusFirst(field_);

    if (failure)
        status().say(tr("That did not work."), NetworkWords::explain(*failure), kit::StatusLine::Tone::Enemy);
    // What is typed next takes the place of the part that was wrong.
    const bool codeWasWrong = failure && failure->cause == net::Cause::WrongCode;
    const auto from = static_cast<int>(codeWasWrong ? entered.lastIndexOf('#') + 1 : 0);
    field_->setSelection(from, static_cast<int>(entered.size()) - from);
}

// A whole invitation opens as it is pasted, as it would on any other page.
bool JoinPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste))
        return false;
    const QString text = QGuiApplication::clipboard()->text();
    if (!shell::readText(text))
        return false;
    emit textEntered(text);
    return true;
}

void JoinPage::join()
{
    const auto [address, code] = net::readInvitation(field_->text());
    const auto game = nearby_->chosen();
    const QString text = shell::readText(field_->text()) || !game || address
                             ? field_->text()
                             : game->service + "://" + net::toText(net::Address{game->address, game->port}) +
                                   ' ' + field_->text();
    if (shell::readText(text))
        emit textEntered(text);
    else if (address || game)
        complain(tr("Type the code that your friend sees: ten letters and digits."));
    else if (code)
        complain(tr("Now type the address that your friend sees, such as %1, or pick a nearby game.")
                     .arg("192.168.1.7:4000"));
    else
        complain(text.trimmed().isEmpty() ? tr("Paste your friend's invitation, or pick a nearby game.")
                                          : NetworkWords::notAnInvitation());
    if (address.has_value() != code.has_value()) // The other part goes after this one.
        field_->setText(field_->text().trimmed() + ' ');
}

void JoinPage::complain(const QString& complaint)
{
    status().say(accessibleName(), complaint, kit::StatusLine::Tone::Enemy);
    field_->setFocus();
}

} // namespace gridfire::ui::friends
