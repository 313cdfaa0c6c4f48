#include "ui/war/panel/shop.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/war/presenter/key_reader.h"
#include "ui/war/words/descriptions.h"
#include "ui/war/words/war_names.h"

#include <QGridLayout>
#include <QLabel>

namespace gridfire::ui::war_view {
namespace {

QString whyNotBought(std::optional<war::Refusal> refusal, int shortfall)
{
    if (refusal == war::Refusal::NotEnoughResources)
        return Shop::tr("Needs %n more resource(s).", nullptr, shortfall);
    if (refusal == war::Refusal::PhaseOver)
        return Shop::tr("Building is over for this turn.");
    return refusal ? refusalText(*refusal) : QString();
}

void explain(ShopButton& button, const QString& facts, const QString& reason)
{
    button.setEnabled(reason.isEmpty());
    button.setAccessibleDescription((facts + '\n' + reason).trimmed());
    button.setToolTip(button.accessibleName() + '\n' + button.accessibleDescription());
}

void addHeadings(QGridLayout& grid, int row)
{
    int column = 0;
    //: Over the shop's columns. The two upgrades have about seven letters each.
    for (const QString& text : {Shop::tr("Upgrades:"), Shop::tr("attack"), Shop::tr("HP")}) {
        QLabel* heading = kit::makeLabel(text, kit::TextRole::Muted);
        heading->setWordWrap(false);
        heading->setFont(kit::scaledFont(heading->font(), 0.9));
        heading->setAlignment(column == 0 ? Qt::AlignRight : Qt::AlignHCenter);
        heading->setIndent(column == 0 ? 4 : 0);
        grid.addWidget(heading, row, column++);
    }
}

} // namespace

Shop::Shop(war::Extras extras, QWidget* parent)
    : QWidget(parent), reason_(kit::makeLabel({}, kit::TextRole::Muted))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    grid->setColumnStretch(0, 1);
    int row = 0;
    if (extras.upgrades)
        addHeadings(*grid, row++);
    for (const war::UnitType type : war::kUnitTypes) {
        ShopButton* build = units_[type] = new ShopButton(art_);
        //: A button. %1 is "Tank" or the like.
        build->setAccessibleName(tr("Build: %1").arg(unitName(type)));
        connect(build, &ShopButton::triggered, this, [this, type] { emit buildRequested(type); });
        connect(build, &ShopButton::picked, this, [this, type] { emit typePicked(type); });
        grid->addWidget(build, row, 0);
        for (const war::UpgradeKind kind : war::kUpgradeKinds) {
            if (!extras.upgrades)
                break;
            auto* button = new ShopButton(art_);
            //: A button. %1 is "Tank" or the like, and %2 "Weapons" or "Armour".
            button->setAccessibleName(tr("Upgrade: %1, %2").arg(unitName(type), upgradeName(kind)));
            const war::Upgrade upgrade{type, kind};
            connect(button, &QPushButton::clicked, this, [this, upgrade] { emit upgradeRequested(upgrade); });
            grid->addWidget(button, row, 1 + static_cast<int>(kind));
            upgrades_.emplace_back(upgrade, button);
        }
        ++row;
    }
    reason_->setWordWrap(false);
    reason_->setIndent(4);
    reason_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid->addWidget(reason_, row, 0, 1, -1);
}

void Shop::present(const war::Observation& view, std::optional<war::UnitType> picked)
{
    QString firstReason;
    for (const war::UnitType type : war::kUnitTypes) {
        presentUnit(view, type, type == picked);
        if (!view.mayBuild(type))
            continue;
        const std::optional<war::Refusal> refusal = war::whyNotBuild(view, type);
        if (!refusal || !firstReason.isEmpty())
            continue;
        const int shortfall = view.rules.units[type].cost - view.resources;
        firstReason = refusal == war::Refusal::NotEnoughResources
                          //: %1 is "Tank" or the like. Short.
                          ? tr("%1: %n more resource(s) needed.", nullptr, shortfall).arg(unitName(type))
                          : whyNotBought(refusal, shortfall);
    }
    reason_->setText(firstReason.isEmpty() ? tr("Pick a unit, then its cell.") : firstReason);
    for (const auto& [upgrade, button] : upgrades_)
        presentUpgrade(view, upgrade, *button);
}

void Shop::presentUnit(const war::Observation& view, war::UnitType type, bool picked)
{
    const war::UnitStats stats = view.statsOf(type);
    units_[type]->setVisible(view.mayBuild(type));
    units_[type]->setOffer({.picture = unitArt(type, Army::Own),
                            .title = unitName(type),
                            .figures = {{"war/armour", QString::number(stats.hp)},
                                        {"war/weapons", QString::number(stats.attack)},
                                        {"war/move", QString::number(stats.move)},
                                        {"war/range", rangeText(stats)}},
                            .price = stats.cost,
                            .affordable = stats.cost <= view.resources,
                            .picked = picked});
    const QString price = tr("Costs %1. Key: %2").arg(stats.cost).arg(buildKeyOf(type));
    explain(*units_[type], describeStats(stats) + '\n' + price,
            whyNotBought(war::whyNotBuild(view, type), stats.cost - view.resources));
}

void Shop::presentUpgrade(const war::Observation& view, war::Upgrade upgrade, ShopButton& button)
{
    const bool weapons = upgrade.kind == war::UpgradeKind::Weapons;
    const auto statWith = [&](const war::Upgrades& upgrades) {
        const war::UnitStats stats = view.rules.statsOf(upgrade.type, upgrades);
        return weapons ? stats.attack : stats.hp;
    };
    war::Upgrades bought = view.upgrades;
    const int level = bought[upgrade.type][upgrade.kind]++;
    const int now = statWith(view.upgrades);
    const int then = statWith(bought);
    const std::optional<int> price = war::priceOf(view, upgrade);
    const int shortfall = price.value_or(0) - view.resources;
    button.setVisible(view.rules.has(upgrade.type));
    button.setOffer(
        {.figures = {{{},
                      price ? QString::number(now) + u'→' + QString::number(then) : QString::number(now)}},
         .price = price,
         .affordable = shortfall <= 0,
         .level = level,
         .levels = war::kMaxUpgradeLevel});
    const QString gain = weapons ? tr("Attack goes from %1 to %2, for all units of this type. Costs %3.")
                                 : tr("HP go from %1 to %2, for all units of this type. Costs %3.");
    explain(button, price ? gain.arg(now).arg(then).arg(*price) : QString(),
            whyNotBought(war::whyIllegal(view, upgrade), shortfall));
}

} // namespace gridfire::ui::war_view
