#pragma once

#include "ui/war/panel/shop_button.h"
#include "war/rules/orders.h"

class QLabel;

namespace gridfire::ui::war_view {

/// A row for each type of unit: a button that builds it and, if that extra is on, two that upgrade it.
class Shop : public QWidget {
    Q_OBJECT

public:
    explicit Shop(war::Extras extras, QWidget* parent = nullptr);

    /// Disables what the rules refuse, and says why.
    void present(const war::Observation& view, std::optional<war::UnitType> picked);

signals:
    /// By mouse; the cell comes next.
    void typePicked(gridfire::war::UnitType type);
    void buildRequested(gridfire::war::UnitType type);
    void upgradeRequested(gridfire::war::Upgrade upgrade);

private:
    void presentUnit(const war::Observation& view, war::UnitType type, bool picked);
    void presentUpgrade(const war::Observation& view, war::Upgrade upgrade, ShopButton& button);

    kit::Art art_;
    war::PerUnitType<ShopButton*> units_;
    std::vector<std::pair<war::Upgrade, ShopButton*>> upgrades_;
    QLabel* reason_;
};

} // namespace gridfire::ui::war_view
