#include "ui/friends/letter_page.h"

#include "net/letters/letter_peer.h"
#include "storage/disk/files.h"
#include "ui/friends/invitation_page.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/storage_words.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gridfire::ui::friends {

LetterPage::LetterPage(const Terms& terms, control::Session& session)
    : MeetingPage(tr("Start page")), letters_(*session.letters()),
      message_(invitationMessage(terms.game.title(), session.invitation()))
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
    auto* more = new QVBoxLayout(new QWidget);
    more->addWidget(kit::makeCopyableText(session.invitation(), tr("Invitation"), 3));
    addMore(*more);
    connect(addMainButton(fitsMessage ? tr("Copy the invitation") : tr("Save the invitation…")),
            &QPushButton::clicked, this, fitsMessage ? &LetterPage::copy : &LetterPage::askToSave);
}

void LetterPage::copy()
{
    QGuiApplication::clipboard()->setText(message_);
    letters_.markSent();
    status().setDetail(tr("Copied. Paste it into a message to your friend."));
}

void LetterPage::askToSave()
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

} // namespace gridfire::ui::friends
