#include "ui/friends/invitation_page.h"

#include "net/letters/letter_peer.h"
#include "storage/disk/files.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/storage_words.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gridfire::ui::friends {
namespace {

class InvitationPage : public MeetingPage {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::friends::InvitationPage)

public:
    InvitationPage(const Terms& terms, JoinPlan invitation, const QString& listenHost)
        : MeetingPage(tr("Cancel")), invitation_(std::move(invitation)), text_(kit::makeField()),
          addresses_(new QComboBox)
    {
        addTerms(terms);
        addCode();
        addAddress(listenHost);
        kit::onClick(addMainButton(tr("Copy the invitation")), this, [this, game = terms.game.title()] {
            QGuiApplication::clipboard()->setText(
                invitation_.program != nullptr ? text_->text() : invitationMessage(game, text_->text()));
            advise(tr("Copied. Paste it into a message to your friend."));
        });
        connect(addresses_, &QComboBox::currentIndexChanged, this, &InvitationPage::showInvitation);
        showInvitation();
    }

    /// What to send to a friend who may never have heard of Gridfire. `invitation` gets a line of its own.
    static QString invitationMessage(const QString& game, const QString& invitation)
    {
        //: %1 is the name of a game.
        return tr("Play %1 with me! Install the free game Gridfire, copy this whole message, and "
                  "press Ctrl+V in its window.")
                   .arg(game) +
               '\n' + invitation;
    }

private:
    void addCode()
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

    void addAddress(const QString& listenHost)
    {
        auto* rows = new QFormLayout;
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
            body().addWidget(kit::makePane(rows));
        else
            addMore(rows);
    }

    void showInvitation()
    {
        invitation_.invitation.address.host = addresses_->currentData().toString();
        text_->setText(toText(invitation_));
        //: %1 is a program, such as KNavalBattle.
        advise(
            invitation_.program != nullptr
                ? tr("In %1, your friend connects to this address and port.").arg(invitation_.program->name())
                : tr("Send the invitation. A friend who sees your game nearby needs only this code."));
    }

    void advise(const QString& advice)
    {
        const QString& host = invitation_.invitation.address.host;
        status().say(net::othersCanReach(host) ? tr("Waiting for your friend…")
                                               : tr("No other computer can reach %1.").arg(host),
                     advice);
    }

    JoinPlan invitation_;
    QLineEdit* text_;
    QComboBox* addresses_;
};

class LetterPage : public MeetingPage {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::friends::LetterPage)

public:
    LetterPage(const Terms& terms, control::Session& session)
        : MeetingPage(tr("Start page")), letters_(*session.letters()),
          message_(InvitationPage::invitationMessage(terms.game.title(), session.invitation()))
    {
        addTerms(terms);
        if (!letters_.friendUnknown()) {
            status().say(tr("Waiting for your friend…"), tr("The next game begins when they answer."));
            return;
        }
        const bool fitsMessage = session.invitation().size() <= net::kMaxLetterLength;
        status().say(tr("Waiting for your friend…"),
                     fitsMessage ? tr("Send the invitation in any chat or mail. You can quit meanwhile.")
                                 : tr("This invitation is too long for a message, so send it as a file."));
        addMore(kit::makeColumn({kit::makeCopyableText(session.invitation(), tr("Invitation"), 3)}));
        kit::onClick(addMainButton(fitsMessage ? tr("Copy the invitation") : tr("Save the invitation…")),
                     this, fitsMessage ? &LetterPage::copy : &LetterPage::askToSave);
    }

private:
    void copy()
    {
        QGuiApplication::clipboard()->setText(message_);
        letters_.markSent();
        status().setDetail(tr("Copied. Paste it into a message to your friend."));
    }

    void askToSave()
    {
        auto* dialog = new QFileDialog(this, tr("Save the invitation as"), QDir::homePath());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->selectFile("gridfire-invitation.txt");
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
            if (const auto error = storage::writeAtomically(path, message_.toUtf8() + '\n'))
                return kit::warn(window(), shell::StorageWords::cannotSave(*error));
            letters_.markSent();
            status().setDetail(tr("Saved. Your friend can drop the file on Gridfire's window."));
        });
        dialog->open();
    }

    net::LetterPeer& letters_;
    QString message_;
};

} // namespace

MeetingPage* makeInvitationPage(const Terms& terms, const JoinPlan& invitation, const QString& listenHost)
{
    return new InvitationPage(terms, invitation, listenHost);
}

MeetingPage* makeLetterPage(const Terms& terms, control::Session& session)
{
    return new LetterPage(terms, session);
}

} // namespace gridfire::ui::friends
