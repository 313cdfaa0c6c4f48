#include "ui/war/panel/shop.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/war/presenter/key_reader.h"
#include "ui/war/words/descriptions.h"
#include "ui/war/words/war_names.h"

#include <QGridLayout>

namespace gridfire::ui::war_view {
namespace {

constexpr int kShopColumns = 6;

QString whyNotBought(std::optional<war::Refusal> refusal, int shortfall)
{
    if (refusal == war::Refusal::NotEnoughResources)
        return Shop::tr("Needs %n more resource(s).", nullptr, shortfall);
    if (refusal == war::Refusal::PhaseOver)
        return Shop::tr("Building is over for this turn.");
    return refusal ? refusalText(*refusal) : QString();
}

/// The unit's card shows the `details` to the eye, and the rest stands under it.
void explain(ShopButton& button, const QString& details, const QString& facts, const QString& reason)
{
    button.setEnabled(reason.isEmpty());
    const QString note = (facts + '\n' + reason).trimmed();
    button.setWhatsThis(button.accessibleName() + '\n' + note);
    button.setAccessibleDescription((details.trimmed() + '\n' + note).trimmed());
}

void presentUnit(const war::Observation& view, war::UnitType type, bool picked, ShopButton& button)
{
    const war::UnitStats stats = view.statsOf(type);
    button.setOffer({.picture = unitArt(type, Army::Own),
                     .title = unitName(type),
                     .price = stats.cost,
                     .affordable = stats.cost <= view.resources,
                     .picked = picked});
    QString facts = Shop::tr("Costs %1. Key: %2").arg(stats.cost).arg(buildKeyOf(type));
    if (stats.sight > 0)
        facts += '\n' + Shop::tr("Sight: %1, in forest and fog too.").arg(stats.sight);
    explain(button, describeStats(stats) + '\n' + describeCounters(view.rules, type), facts,
            whyNotBought(war::whyNotBuild(view, type), stats.cost - view.resources));
}

void presentUpgrade(const war::Observation& view, war::Upgrade upgrade, ShopButton& button)
{
    const bool weapons = upgrade.kind == war::UpgradeKind::Weapons;
    const auto statWith = [&](const war::Upgrades& upgrades) {
        const war::UnitStats stats = view.rules.statsOf(upgrade.type, upgrades);
        return weapons ? stats.attack : stats.hp;
    };
    war::Upgrades bought = view.upgrades;
    const int level = bought[upgrade.type][upgrade.kind]++;
    const std::optional<int> price = war::priceOf(view, upgrade);
    const int shortfall = price.value_or(0) - view.resources;
    button.setOffer({.picture = weapons ? "war/weapons" : "war/armour",
                     .price = price,
                     .affordable = shortfall <= 0,
                     .level = level,
                     .levels = war::kMaxUpgradeLevel});
    const QString gain = weapons
                             ? Shop::tr("Attack goes from %1 to %2, for all units of this type. Costs %3.")
                             : Shop::tr("HP go from %1 to %2, for all units of this type. Costs %3.");
    explain(button, {},
            price ? gain.arg(statWith(view.upgrades)).arg(statWith(bought)).arg(*price) : QString(),
            whyNotBought(war::whyIllegal(view, upgrade), shortfall));
}

} // namespace

// Each unit spans two columns and has a row under it, for its two upgrades.
Shop::Shop(const war::Observation& view, QWidget* parent) : QWidget(parent)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (int column = 0; column < kShopColumns; ++column)
        grid->setColumnStretch(column, 1);
    std::vector<war::UnitType> types;
    std::ranges::copy_if(war::kUnitTypes, std::back_inserter(types), [&](war::UnitType type) {
        return view.mayBuild(type) || (view.extras.upgrades && view.rules.has(type));
    });
    // The link ends the first row, where nothing that it unfolds can move it from under the mouse.
    const int linkColumn =
        view.extras.upgrades ? 2 * static_cast<int>(types.size()) % kShopColumns : kShopColumns;
    QPushButton* unfold = kit::makeLink(tr("Upgrades") + " ▾");
    grid->addWidget(unfold, 0, linkColumn % kShopColumns, 1, -1, Qt::AlignCenter);
    int place = 0;
    for (const war::UnitType type : types) {
        if (place == linkColumn)
            place = kShopColumns;
        const int row = place / kShopColumns * 2;
        //: A button. %1 is "Tank" or the like.
        ShopButton* build =
            units_.emplace_back(type, makeButton(type, tr("Build: %1").arg(unitName(type)))).second;
        connect(build, &ShopButton::triggered, this, [this, type] { emit buildRequested(type); });
        connect(build, &ShopButton::picked, this, [this, type] { emit typePicked(type); });
        grid->addWidget(build, row, place % kShopColumns, 1, 2);
        for (const war::UpgradeKind kind : war::kUpgradeKinds) {
            const war::Upgrade upgrade{type, kind};
            //: A button. %1 is "Tank" or the like, and %2 "Weapons" or "Armour".
            ShopButton* button =
                makeButton(type, tr("Upgrade: %1, %2").arg(unitName(type), upgradeName(kind)));
            connect(button, &QPushButton::clicked, this, [this, upgrade] { emit upgradeRequested(upgrade); });
            connect(unfold, &QPushButton::toggled, button, &QWidget::setVisible);
            grid->addWidget(button, row + 1, place++ % kShopColumns);
            button->hide();
            upgrades_.emplace_back(upgrade, button);
        }
    }
    unfold->setAccessibleName(tr("Upgrades"));
    unfold->setCheckable(true);
    unfold->setFocusPolicy(Qt::TabFocus);
    unfold->setVisible(view.extras.upgrades);
}

ShopButton* Shop::makeButton(war::UnitType type, const QString& name)
{
    auto* button = new ShopButton(art_);
    button->setAccessibleName(name);
    connect(
        button, &ShopButton::pointed, this,
        [this, type, button](bool atIt) {
            pointed_ = atIt ? std::optional(Pointed{type, button}) : std::nullopt;
            emit pointedChanged();
        },
        Qt::QueuedConnection); // A button also loses the focus while its page is being destroyed.
    return button;
}

void Shop::present(const war::Observation& view, std::optional<war::UnitType> picked)
{
    for (const auto& [type, button] : units_)
        presentUnit(view, type, type == picked, *button);
    for (const auto& [upgrade, button] : upgrades_)
        presentUpgrade(view, upgrade, *button);
}

} // namespace gridfire::ui::war_view
