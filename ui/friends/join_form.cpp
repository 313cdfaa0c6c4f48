#include "ui/friends/join_form.h"

#include "ui/friends/nearby_list.h"
#include "ui/friends/network_words.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace gridfire::ui::friends {

JoinForm::JoinForm(FriendGames games, JoinEntries& entries)
    : games_(std::move(games)), place_(new QLineEdit(entries.place)), code_(new QLineEdit(entries.code)),
      nearby_(new NearbyList(games_))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    const auto addRow = [column](const QString& name, QWidget* field) {
        QLabel* label = kit::makeLabel(name);
        label->setBuddy(field);
        column->addSpacing(4);
        column->addWidget(label);
        column->addWidget(field, qobject_cast<QLineEdit*>(field) != nullptr ? 0 : 1);
    };
    addRow(tr("Invitation or address"), place_);
    addRow(tr("Code"), code_);
    addRow(tr("Nearby games"), nearby_);
    QPushButton* button = kit::makeMainButton(tr("Join"));
    column->addWidget(button);
    connect(button, &QPushButton::clicked, this, &JoinForm::join);

    place_->setPlaceholderText(tr("Paste the invitation here"));
    for (const auto& [field, entry] : {std::pair(place_, &entries.place), std::pair(code_, &entries.code)}) {
        field->setTextMargins(4, 3, 4, 3);
        connect(field, &QLineEdit::textChanged, this,
                [entry = entry](const QString& text) { *entry = text; });
        connect(field, &QLineEdit::returnPressed, this, &JoinForm::join);
    }
    const auto askForCode = [this] {
        const bool needed = !findInvitation(place_->text(), games_);
        code_->setEnabled(needed);
        code_->setPlaceholderText(needed ? tr("As your friend reads it out") : tr("Not needed"));
    };
    askForCode();
    connect(place_, &QLineEdit::textChanged, this, askForCode);
    connect(place_, &QLineEdit::textEdited, nearby_, &NearbyList::chooseNone);
    connect(nearby_, &NearbyList::choiceChanged, this, &JoinForm::takeNearbyGame);
    connect(nearby_, &NearbyList::activated, this,
            [this] { code_->isEnabled() && code_->text().isEmpty() ? code_->setFocus() : join(); });
}

void JoinForm::focusEntry()
{
    QLineEdit* field = code_->isEnabled() && !code_->text().isEmpty() ? code_ : place_;
    field->setFocus();
    field->selectAll();
}

void JoinForm::takeNearbyGame()
{
    const auto game = nearby_->chosen();
    if (!game)
        return;
    const QString address = net::toText(net::Address{game->address, game->port});
    place_->setText(game->service == net::kScheme ? address : game->service + "://" + address);
}

void JoinForm::join()
{
    // Either part may have gone into either field.
    const auto first = net::readInvitation(place_->text());
    const auto second = net::readInvitation(code_->text());
    const auto address = first.address ? first.address : second.address;
    const auto code = first.code ? first.code : second.code;
    if (const auto plan = findInvitation(place_->text(), games_)) {
        emit joinRequested(*plan);
    } else if (address && code) {
        emit joinRequested({{*address, *code}});
    } else if (address) {
        code_->setFocus();
        emit refused(tr("Type the code that your friend sees: ten letters and digits."));
    } else if (code) {
        code_->setText(net::shownCode(*code));
        if (first.code)
            place_->clear();
        place_->setFocus();
        emit refused(tr("Now type the address that your friend sees, such as %1, or pick a nearby game.")
                         .arg("192.168.1.7:4000"));
    } else {
        place_->setFocus();
        emit refused(place_->text().trimmed().isEmpty()
                         ? tr("Paste your friend's invitation, or pick a nearby game.")
                         : NetworkWords::notAnInvitation());
    }
}

} // namespace gridfire::ui::friends
