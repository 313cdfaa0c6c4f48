#include "ui/battleship/knavalbattle/knavalbattle_dialog.h"

#include "battleship/knavalbattle/terms.h"
#include "control/session/network_terms.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/friends/host_form.h"
#include "ui/friends/network_words.h"
#include "ui/kit/widgets/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace gridfire::ui::friends {

KNavalBattleDialog::KNavalBattleDialog(kit::Preferences& preferences, QWidget* parent)
    : QDialog(parent), preferences_(preferences), fleet_(new QComboBox), contact_(new QComboBox),
      form_(new HostForm(preferences, storage::Protocol::KNavalBattle))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Host for KNavalBattle"));
    for (const int ships : {4, 10}) // In the order of FleetSize.
        fleet_->addItem(tr("%n ship(s)", nullptr, ships));
    for (const battleship::Contact contact : battleship::kContactNames.values())
        contact_->addItem(battleship_view::BattleshipWords::name(contact));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Invite"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* rows = new QFormLayout(this);
    rows->addRow(tr("Fleet:"), fleet_);
    rows->addRow(tr("Rules:"), contact_);
    rows->addRow(form_);
    rows->addRow(kit::makeLabel(NetworkWords::knavalbattleCaveat(), kit::TextRole::Muted));
    rows->addRow(buttons);
    const int width = std::max(30 * fontMetrics().height(), minimumSizeHint().width());
    resize(width, heightForWidth(width));
}

void KNavalBattleDialog::accept()
{
    form_->remember(preferences_);
    const control::BattleshipOptions options{
        .rules =
            net::knavalbattle::rulesWith(static_cast<net::knavalbattle::FleetSize>(fleet_->currentIndex()),
                                         static_cast<battleship::Contact>(contact_->currentIndex())),
        .starter = control::Starter::You};
    QDialog::accept();
    emit chosen(planFor(control::newOffer(options, preferences_.get(kAssistanceSetting)),
                        storage::Protocol::KNavalBattle, preferences_));
}

} // namespace gridfire::ui::friends
