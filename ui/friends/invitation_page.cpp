#include "ui/friends/invitation_page.h"

#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"

#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace gridfire::ui::friends {

QString invitationMessage(const QString& game, const QString& invitation)
{
    //: %1 is the name of a game.
    return InvitationPage::tr("Play %1 with me! Install the free game Gridfire, copy this whole message, and "
                              "press Ctrl+V in its window.")
               .arg(game) +
           '\n' + invitation;
}

InvitationPage::InvitationPage(const Terms& terms, JoinPlan invitation, const QString& listenHost)
    : MeetingPage(tr("Cancel")), invitation_(std::move(invitation)), text_(kit::makeField()),
      addresses_(new QComboBox)
{
    addTerms(terms);
    addCode();
    addAddress(listenHost);
    connect(addMainButton(tr("Copy the invitation")), &QPushButton::clicked, this,
            [this, game = terms.game.title()] {
                QGuiApplication::clipboard()->setText(
                    invitation_.program != nullptr ? text_->text() : invitationMessage(game, text_->text()));
                advise(tr("Copied. Paste it into a message to your friend."));
            });
    connect(addresses_, &QComboBox::currentIndexChanged, this, &InvitationPage::showInvitation);
    showInvitation();
}

void InvitationPage::addCode()
{
    const QString& code = invitation_.invitation.code;
    if (code.isEmpty())
        return;
    auto* field = new QLineEdit(net::shownCode(code));
    QFont letters = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    letters.setPixelSize(2 * fontMetrics().height());
    letters.setBold(true);
    field->setFont(letters);
    field->setReadOnly(true);
    field->setAlignment(Qt::AlignCenter);
    field->setAccessibleName(tr("Code"));
    // Spelt out, or a screen reader would try to pronounce it.
    field->setAccessibleDescription(code.split(QString(), Qt::SkipEmptyParts).join(' '));
    body().addSpacing(8);
    body().addWidget(field);
}

void InvitationPage::addAddress(const QString& listenHost)
{
    auto* rows = new QFormLayout(new QWidget);
    rows->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    const net::Address& address = invitation_.invitation.address;
    for (const QString& host : net::ownAddresses(listenHost))
        addresses_->addItem(net::toText(net::Address{host, address.port}), host);
    addresses_->setToolTip(tr("This computer's address on the network that you share."));
    rows->addRow(tr("Address"), addresses_);
    text_->setReadOnly(true);
    text_->setObjectName("invitation");
    rows->addRow(tr("Invitation"), text_);
    if (invitation_.program != nullptr) // Its player has nothing else to go by.
        body().addWidget(rows->parentWidget());
    else
        addMore(*rows);
}

void InvitationPage::showInvitation()
{
    invitation_.invitation.address.host = addresses_->currentData().toString();
    text_->setText(toText(invitation_));
    //: %1 is a program, such as KNavalBattle.
    advise(invitation_.program != nullptr
               ? tr("In %1, your friend connects to this address and port.").arg(invitation_.program->name())
               : tr("Send the invitation. A friend who sees your game nearby needs only this code."));
}

void InvitationPage::advise(const QString& advice)
{
    const QString& host = invitation_.invitation.address.host;
    status().say(net::othersCanReach(host) ? tr("Waiting for your friend…")
                                           : tr("No other computer can reach %1.").arg(host),
                 advice);
}

} // namespace gridfire::ui::friends
