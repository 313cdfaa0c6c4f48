#include "ui/friends/friends_page.h"

#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/widgets/back_button.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/insignia.h"
#include "ui/opponents/people.h"
#include "ui/opponents/profile.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace gridfire::ui::friends {
namespace {

QBoxLayout* beginCard(const QString& title)
{
    auto* card = new kit::Card;
    card->setAccessibleName(title);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 10, 14, 14);
    column->addWidget(kit::makeLabel(title, kit::TextRole::Heading));
    return column;
}

} // namespace

FriendsPage::FriendsPage(const FriendGames& games, kit::Preferences& preferences, JoinEntries& entries,
                         const QString& complaint)
    : form_(new JoinForm(games, entries)), complaint_(kit::makeLabel({})),
      announcer_(new kit::Announcer(this))
{
    setAccessibleName(tr("Play a friend"));
    QBoxLayout* joining = beginCard(tr("Join a game"));
    joining->addWidget(form_);
    auto* cards = new QHBoxLayout;
    cards->setSpacing(16);
    cards->addWidget(makeHostCard(games), 1);
    cards->addWidget(joining->parentWidget(), 1);

    complaint_->setObjectName("complaint");
    complaint_->setForegroundRole(QPalette::BrightText);
    complaint_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* foot = new QHBoxLayout;
    foot->setSpacing(16);
    auto* content = new QWidget;
    content->setMaximumSize(62 * fontMetrics().height(), 36 * fontMetrics().height());
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(16, 8, 16, 6);
    column->addLayout(makeHeader(preferences));
    column->addLayout(cards, 1);
    column->addLayout(foot);
    auto* page = new QHBoxLayout(this);
    page->setContentsMargins({});
    page->addWidget(content);
    auto* back = new kit::BackButton(this);
    foot->addWidget(back);
    foot->addWidget(complaint_, 1);

    connect(form_, &JoinForm::joinRequested, this, &FriendsPage::joinRequested);
    connect(form_, &JoinForm::refused, this, &FriendsPage::complain);
    complaint_->setText(complaint);
    if (!complaint.isEmpty()) // Once it is on show, or a screen reader would miss it.
        QTimer::singleShot(0, this, [this] { announcer_->announce(complaint_->text()); });
}

QLayout* FriendsPage::makeHeader(kit::Preferences& preferences)
{
    auto* name = new QLineEdit(typedName(preferences));
    name->setPlaceholderText(tr("Optional"));
    name->setMaxLength(opponents::kLongestName);
    name->setTextMargins(4, 3, 4, 3);
    name->setMaximumWidth(12 * fontMetrics().height());
    connect(name, &QLineEdit::textChanged, this, [&preferences](const QString& text) {
        preferences.set(kNameSetting, text);
        preferences.set(kNameTypedSetting, true);
    });
    QLabel* label = kit::makeLabel(tr("Your name:"));
    label->setWordWrap(false);
    label->setBuddy(name);
    auto* row = new QHBoxLayout;
    row->addWidget(kit::makeLabel(accessibleName(), kit::TextRole::Title), 1);
    row->addWidget(label);
    row->addWidget(name);
    return row;
}

QWidget* FriendsPage::makeHostCard(const FriendGames& games)
{
    QBoxLayout* column = beginCard(tr("Host a game"));
    column->addWidget(kit::makeLabel(tr("You choose the rules, and get an invitation to pass on.")));
    column->addWidget(kit::makeLabel(
        tr("The two computers connect directly: on one network, over a VPN or through a forwarded port."),
        kit::TextRole::Muted));
    column->addStretch();
    column->addWidget(new opponents::Insignia(opponents::twoPeopleProfile().insignia, 5), 0,
                      Qt::AlignHCenter);
    column->addStretch();
    for (const FriendGame* game : games) {
        QPushButton* button = kit::makeMainButton(game->title() + "…");
        button->setAccessibleDescription(column->parentWidget()->accessibleName());
        connect(button, &QPushButton::clicked, this, [this, game] { emit hostRequested(game->kind()); });
        column->addWidget(button);
    }
    for (const OtherProgram* program : otherPrograms(games)) {
        //: %1 is a program, such as KNavalBattle.
        QPushButton* link = kit::makeLink(tr("My friend has %1…").arg(program->name()));
        connect(link, &QPushButton::clicked, this, [this, program] { emit otherProgramRequested(program); });
        column->addWidget(link);
    }
    return column->parentWidget();
}

void FriendsPage::complain(const QString& complaint)
{
    complaint_->setText(complaint);
    announcer_->announce(complaint);
    emit soundRequested(kit::Sound::Refused);
}

void FriendsPage::focusInEvent(QFocusEvent* /*event*/)
{
    form_->focusEntry();
}

} // namespace gridfire::ui::friends
