#include "ui/friends/meeting_page.h"

#include "storage/disk/files.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/game_module.h"
#include "ui/shell/storage_words.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace gridfire::ui::friends {
namespace {

/// What to send to a friend who may never have heard of Gridfire. `invitation` gets a line of its own.
QString invitationMessage(const net::Offer& offer, const QString& invitation)
{
    //: %1 is the name of a game.
    const QString greeting =
        MeetingPage::tr("Play %1 with me! Install the free game Gridfire, copy this whole message, and "
                        "press Ctrl+V in its window.");
    return greeting.arg(shell::moduleOf(offer.kind).words().title) + '\n' + invitation;
}

void addCode(MeetingPage& page, const QString& code)
{
    auto* field = new QLineEdit(net::shownCode(code));
    QFont letters = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    letters.setPixelSize(2 * page.fontMetrics().height());
    letters.setBold(true);
    field->setFont(letters);
    field->setReadOnly(true);
    field->setAlignment(Qt::AlignCenter);
    field->setAccessibleName(MeetingPage::tr("Code"));
    // Spelt out, or a screen reader would try to pronounce it.
    field->setAccessibleDescription(code.split(QString(), Qt::SkipEmptyParts).join(' '));
    page.body().addSpacing(8);
    page.body().addWidget(field);
}

void askToSaveInvitation(MeetingPage* page, const QString& message, net::LetterPeer* letters)
{
    auto* dialog = new QFileDialog(page, MeetingPage::tr("Save the invitation as"), QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile("gridfire-invitation.txt");
    QObject::connect(dialog, &QFileDialog::fileSelected, page, [=](const QString& path) {
        if (const auto error = storage::writeAtomically(path, message.toUtf8() + '\n'))
            return kit::warn(page->window(), shell::StorageWords::cannotSave(*error));
        letters->markSent();
        page->status().setDetail(
            MeetingPage::tr("Saved. Your friend can drop the file on Gridfire's window."));
    });
    dialog->open();
}

} // namespace

MeetingPage::MeetingPage(const QString& leave)
    : status_(new kit::StatusLine), body_(new QVBoxLayout), buttons_(new QHBoxLayout),
      leave_(new kit::BackButton(this)), firstFocus_(leave_)
{
    leave_->setText(leave);
    leave_->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    buttons_->addWidget(leave_, 1);
    QBoxLayout* column =
        kit::makeColumn({body_, kit::Gap{6}, buttons_}, {.margins = QMargins(18, 14, 18, 14)});
    QWidget* content = kit::makePane(kit::makeColumn(
        {kit::Stretch{2}, status_, new kit::Card(column), kit::Stretch{3}}, {.margins = QMargins()}));
    content->setMaximumWidth(42 * fontMetrics().height());
    setLayout(kit::makeRow({content}, {.margins = QMargins(10, 8, 10, 6)}));
}

QStringList MeetingPage::sentencesOf(const Terms& terms)
{
    const net::Offer& offer = terms.offer;
    QStringList sentences = gameOf(offer).explainRules(offer, terms.seat);
    sentences << (!offer.starter                ? tr("A coin decides who begins.")
                  : offer.starter == terms.seat ? tr("You begin.")
                                                : tr("Your friend begins."));
    sentences << (offer.assistance ? tr("Hints are allowed for both of you.") : tr("Hints are off."));
    if (terms.seat == net::kGuestSeat && offer.host.computer)
        sentences << tr("A program plays for the host.");
    if (terms.program != nullptr)
        sentences << terms.program->caveat();
    return sentences;
}

void MeetingPage::addTerms(const Terms& terms)
{
    const FriendGame& game = gameOf(terms.offer);
    const bool guest = terms.seat == net::kGuestSeat;
    const QStringList sentences = sentencesOf(terms);
    QLabel* title =
        kit::makeLabel(shell::moduleOf(terms.offer.kind).words().title + " · " + game.rulesName(terms.offer),
                       kit::TextRole::LongHeading);
    body_->addWidget(title);
    // A guest has yet to agree to them; a host has just chosen them.
    QLabel* rules = guest ? kit::makeLabel(sentences.join('\n'))
                          : kit::makeLabel(sentences.join(' '), kit::TextRole::Muted);
    body_->addLayout(kit::makeRow({{rules, 1}, guest ? game.makePreview(terms.offer) : nullptr}));
    setAccessibleDescription(title->text() + ". " + sentences.join(' '));
}

QPushButton* MeetingPage::addMainButton(const QString& text)
{
    QPushButton* button = kit::makeMainButton(text);
    button->setAccessibleDescription(accessibleDescription());
    buttons_->insertWidget(0, button, 2);
    setTabOrder(button, leave_);
    firstFocus_ = button;
    return button;
}

void MeetingPage::addMore(QLayout* more)
{
    more->setContentsMargins({});
    QWidget* pane = kit::makePane(more);
    body_->addWidget(kit::makeFold(tr("More"), *pane));
    body_->addWidget(pane);
}

void MeetingPage::focusInEvent(QFocusEvent* /*event*/)
{
    firstFocus_->setFocus();
}

MeetingPage* MeetingPage::forInvitation(const Terms& terms, const JoinPlan& plan, const QString& listenHost)
{
    auto* page = new MeetingPage(tr("Cancel"));
    page->addTerms(terms);
    if (!plan.invitation.code.isEmpty())
        addCode(*page, plan.invitation.code);

    auto* addresses = new QComboBox;
    for (const QString& host : net::ownAddresses(listenHost))
        addresses->addItem(net::toText(net::Address{host, plan.invitation.address.port}), host);
    addresses->setToolTip(tr("This computer's address on the network that you share."));
    QLineEdit* text = kit::makeField();
    text->setReadOnly(true);
    text->setObjectName("invitation");
    auto* rows = new QFormLayout;
    rows->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    rows->addRow(tr("Address"), addresses);
    rows->addRow(tr("Invitation"), text);
    if (plan.program != nullptr) // Its player has nothing else to go by.
        page->body().addWidget(kit::makePane(rows));
    else
        page->addMore(rows);

    const auto advise = [=](const QString& advice) {
        const QString host = addresses->currentData().toString();
        page->status().say(net::othersCanReach(host) ? tr("Waiting for your friend…")
                                                     : tr("No other computer can reach %1.").arg(host),
                           advice);
    };
    const auto showInvitation = [=] {
        JoinPlan shown = plan;
        shown.invitation.address.host = addresses->currentData().toString();
        text->setText(toText(shown));
        //: %1 is a program, such as KNavalBattle.
        advise(plan.program != nullptr
                   ? tr("In %1, your friend connects to this address and port.").arg(plan.program->name())
                   : tr("Send the invitation. A friend who sees your game nearby needs only this code."));
    };
    kit::onClick(page->addMainButton(tr("Copy the invitation")), page, [=] {
        QGuiApplication::clipboard()->setText(
            plan.program != nullptr ? text->text() : invitationMessage(terms.offer, text->text()));
        advise(tr("Copied. Paste it into a message to your friend."));
    });
    connect(addresses, &QComboBox::currentIndexChanged, page, showInvitation);
    showInvitation();
    return page;
}

MeetingPage* MeetingPage::forLetters(const Terms& terms, net::LetterPeer* letters)
{
    auto* page = new MeetingPage(tr("Start page"));
    page->addTerms(terms);
    if (!letters->friendUnknown()) {
        page->status().say(tr("Waiting for your friend…"), tr("The next game begins when they answer."));
        return page;
    }
    const bool fitsMessage = letters->invitation().size() <= net::kMaxLetterLength;
    page->status().say(tr("Waiting for your friend…"),
                       fitsMessage ? tr("Send the invitation in any chat or mail. You can quit meanwhile.")
                                   : tr("This invitation is too long for a message, so send it as a file."));
    page->addMore(kit::makeColumn({kit::makeCopyableText(letters->invitation(), tr("Invitation"), 3)}));
    const QString message = invitationMessage(terms.offer, letters->invitation());
    kit::onClick(page->addMainButton(fitsMessage ? tr("Copy the invitation") : tr("Save the invitation…")),
                 page, [=] {
                     if (!fitsMessage)
                         return askToSaveInvitation(page, message, letters);
                     QGuiApplication::clipboard()->setText(message);
                     letters->markSent();
                     page->status().setDetail(tr("Copied. Paste it into a message to your friend."));
                 });
    return page;
}

} // namespace gridfire::ui::friends
