#include "ui/battleship/knavalbattle/knavalbattle_program.h"

#include "battleship/knavalbattle/knavalbattle_peer.h"
#include "battleship/knavalbattle/terms.h"
#include "battleship/network/battleship_network.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/friends/host_form.h"
#include "ui/friends/plans.h"
#include "ui/kit/widgets/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace gridfire::ui::battleship_view {

namespace knavalbattle = net::knavalbattle;

QString KNavalBattleProgram::scheme() const
{
    return knavalbattle::kLinkScheme;
}

quint16 KNavalBattleProgram::usualPort() const
{
    return knavalbattle::kUsualPort;
}

QString KNavalBattleProgram::caveat() const
{
    return tr("KNavalBattle has no code, no encryption and no proof of fair play: whoever connects first "
              "takes the seat, and a broken game cannot be resumed.");
}

net::Offer KNavalBattleProgram::adapted(const net::Offer& offer) const
{
    return knavalbattle::adapted(offer).value();
}

void KNavalBattleProgram::askForOffer(kit::Preferences& preferences, QWidget* parent,
                                      const std::function<void(const net::Offer&)>& chosen) const
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Host for KNavalBattle"));
    auto* fleet = new QComboBox;
    for (const int ships : {4, 10}) // In the order of FleetSize.
        fleet->addItem(tr("%n ship(s)", nullptr, ships));
    auto* contacts = new QComboBox;
    for (const battleship::Contact contact : battleship::kContactNames.values())
        contacts->addItem(BattleshipWords::name(contact));
    auto* form = new friends::HostForm(preferences, nullptr, usualPort());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Invite"));

    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&preferences, fleet, contacts, form, chosen] {
        form->remember(preferences);
        const control::BattleshipOptions options{
            .rules = knavalbattle::rulesWith(static_cast<knavalbattle::FleetSize>(fleet->currentIndex()),
                                             static_cast<battleship::Contact>(contacts->currentIndex())),
            .starter = control::Starter::You};
        chosen(control::newOffer(options, preferences.get(friends::kAssistanceSetting)));
    });

    auto* rows = new QFormLayout(dialog);
    rows->addRow(tr("Fleet:"), fleet);
    rows->addRow(tr("Rules:"), contacts);
    rows->addRow(form);
    rows->addRow(kit::makeLabel(caveat(), kit::TextRole::Muted));
    rows->addRow(buttons);
    rows->setSizeConstraint(QLayout::SetMinimumSize);
    const int width = std::max(30 * dialog->fontMetrics().height(), dialog->minimumSizeHint().width());
    dialog->resize(width, dialog->heightForWidth(width));
    dialog->open();
}

Result<std::unique_ptr<net::Peer>, net::Failure>
KNavalBattleProgram::host(const net::Offer& offer, const QString& ownName, const net::Address& listenOn) const
{
    return knavalbattle::KNavalBattlePeer::host(offer, ownName, listenOn);
}

std::unique_ptr<net::Peer> KNavalBattleProgram::join(const net::Address& address,
                                                     const QString& ownName) const
{
    return knavalbattle::KNavalBattlePeer::join(address, ownName);
}

} // namespace gridfire::ui::battleship_view
