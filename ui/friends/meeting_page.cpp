#include "ui/friends/meeting_page.h"

#include "ui/kit/widgets/back_button.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"

#include <QLabel>

namespace gridfire::ui::friends {

MeetingPage::MeetingPage(const QString& leave)
    : status_(new kit::StatusLine), body_(new QVBoxLayout), buttons_(new QHBoxLayout),
      leave_(new kit::BackButton(this)), firstFocus_(leave_)
{
    leave_->setText(leave);
    leave_->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    buttons_->addWidget(leave_, 1);
    auto* card = new kit::Card;
    card->setLayout(kit::makeColumn({body_, kit::Gap{6}, buttons_}, {.margins = QMargins(18, 14, 18, 14)}));
    QWidget* content = kit::makePane(
        kit::makeColumn({kit::Stretch{2}, status_, card, kit::Stretch{3}}, {.margins = QMargins()}));
    content->setMaximumWidth(42 * fontMetrics().height());
    setLayout(kit::makeRow({content}, {.margins = QMargins(10, 8, 10, 6)}));
}

QStringList MeetingPage::sentencesOf(const Terms& terms)
{
    const net::Offer& offer = terms.offer;
    QStringList sentences = terms.game.explainRules(offer, terms.seat);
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
    const bool guest = terms.seat == net::kGuestSeat;
    const QStringList sentences = sentencesOf(terms);
    QLabel* title = kit::makeLabel(terms.game.title() + " · " + terms.game.rulesName(terms.offer),
                                   kit::TextRole::Heading);
    title->setWordWrap(true);
    body_->addWidget(title);
    // A guest has yet to agree to them; a host has just chosen them.
    QLabel* rules = guest ? kit::makeLabel(sentences.join('\n'))
                          : kit::makeLabel(sentences.join(' '), kit::TextRole::Muted);
    body_->addLayout(kit::makeRow({{rules, 1}, guest ? terms.game.makePreview(terms.offer) : nullptr}));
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

} // namespace gridfire::ui::friends
