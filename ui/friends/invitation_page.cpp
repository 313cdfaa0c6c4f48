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

InvitationPage::InvitationPage(const Terms& terms, JoinPlan invitation, const QString& listenHost)
    : MeetingPage(tr("Cancel")), invitation_(std::move(invitation)), text_(new QLineEdit),
      addresses_(new QComboBox)
{
    addTerms(terms);
    addSpokenPart(listenHost);
    connect(addMainButton(tr("Copy the invitation")), &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(text_->text());
        advise(tr("Copied. Paste it into a message to your friend."));
    });
    connect(addresses_, &QComboBox::currentIndexChanged, this, &InvitationPage::showInvitation);
    showInvitation();
}

void InvitationPage::addSpokenPart(const QString& listenHost)
{
    auto* rows = new QFormLayout;
    rows->setContentsMargins(0, 8, 0, 0);
    rows->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    body().addLayout(rows);
    if (const QString& code = invitation_.invitation.code; !code.isEmpty()) {
        auto* field = new QLineEdit(net::shownCode(code));
        QFont letters = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        letters.setPixelSize(2 * fontMetrics().height());
        letters.setBold(true);
        field->setFont(letters);
        field->setReadOnly(true);
        field->setAlignment(Qt::AlignCenter);
        // Spelt out, or a screen reader would try to pronounce it.
        field->setAccessibleDescription(code.split(QString(), Qt::SkipEmptyParts).join(' '));
        rows->addRow(tr("Code"), field);
    }

    const net::Address& address = invitation_.invitation.address;
    for (const QString& host : net::ownAddresses(listenHost))
        addresses_->addItem(net::toText(net::Address{host, address.port}), host);
    addresses_->setToolTip(tr("This computer's address on the network that you share."));
    rows->addRow(tr("Address"), addresses_);
    text_->setReadOnly(true);
    text_->setObjectName("invitation");
    text_->setTextMargins(4, 3, 4, 3);
    rows->addRow(tr("Invitation"), text_);
}

void InvitationPage::showInvitation()
{
    invitation_.invitation.address.host = addresses_->currentData().toString();
    text_->setText(toText(invitation_));
    //: %1 is a program, such as KNavalBattle.
    advise(invitation_.program != nullptr
               ? tr("In %1, your friend connects to this address and port.").arg(invitation_.program->name())
               : tr("Send the invitation, or read out the address and the code."));
}

void InvitationPage::advise(const QString& advice)
{
    const QString& host = invitation_.invitation.address.host;
    status().say(net::othersCanReach(host) ? tr("Waiting for your friend…")
                                           : tr("No other computer can reach %1.").arg(host),
                 advice);
}

} // namespace gridfire::ui::friends
