#include "battleship/knavalbattle/knavalbattle_peer.h"
#include "battleship/network/battleship_network.h"
#include "battleship/record/summary.h"
#include "ui/battleship/parts.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/friends/friend_game.h"
#include "ui/friends/host_form.h"
#include "ui/friends/plans.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/history/history_words.h"

#include <QComboBox>
#include <QFormLayout>

namespace gridfire::ui::battleship_view {
namespace {

namespace knavalbattle = net::knavalbattle;

class KNavalBattleProgram : public friends::OtherProgram {
    Q_DECLARE_TR_FUNCTIONS(KNavalBattleProgram)

public:
    QString name() const override { return "KNavalBattle"; }
    QString scheme() const override { return knavalbattle::kLinkScheme; }
    quint16 usualPort() const override { return knavalbattle::kUsualPort; }
    net::Offer adapted(const net::Offer& offer) const override
    {
        return knavalbattle::adapted(offer).value();
    }

    QString caveat() const override
    {
        return tr("KNavalBattle has no code, no encryption and no proof of fair play: whoever connects first "
                  "takes the seat, and a broken game cannot be resumed.");
    }

    void askForOffer(kit::Preferences& preferences, QWidget* parent,
                     const std::function<void(const net::Offer&)>& chosen) const override
    {
        auto* dialog = new QDialog(parent);
        auto* fleet = new QComboBox;
        for (const int ships : {4, 10}) // In the order of FleetSize.
            fleet->addItem(tr("%n ship(s)", nullptr, ships));
        auto* contacts = new QComboBox;
        for (const battleship::Contact contact : battleship::kContactNames.values())
            contacts->addItem(BattleshipWords::term(contact).name);
        auto* form = new friends::HostForm(preferences, nullptr, usualPort());
        QDialogButtonBox* buttons = kit::setUpDialog(*dialog, tr("Host for KNavalBattle"));
        buttons->button(QDialogButtonBox::Ok)->setText(tr("Invite"));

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

    Result<std::unique_ptr<net::Peer>, net::Failure> host(const net::Offer& offer, const QString& ownName,
                                                          const net::Address& listenOn) const override
    {
        return knavalbattle::host(offer, ownName, listenOn);
    }

    std::unique_ptr<net::Peer> join(const net::Address& address, const QString& ownName) const override
    {
        return knavalbattle::join(address, ownName);
    }
};

class BattleshipFriendGame : public friends::FriendGame {
public:
    QString rulesName(const net::Offer& offer) const override
    {
        return history::HistoryWords::rules(storage::rulesetOf(control::battleshipRulesOf(offer)));
    }
    QStringList explainRules(const net::Offer& offer, Seat /*seat*/) const override
    {
        return {BattleshipWords::term(control::battleshipRulesOf(offer).contact).meaning,
                BattleshipWords::term(control::battleshipRulesOf(offer).turn).meaning};
    }
    const friends::OtherProgram* otherProgram() const override { return &knavalbattle_; }

private:
    KNavalBattleProgram knavalbattle_;
};

} // namespace

const friends::FriendGame& friendGame()
{
    static const BattleshipFriendGame game;
    return game;
}

} // namespace gridfire::ui::battleship_view
