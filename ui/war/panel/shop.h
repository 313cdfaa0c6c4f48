#pragma once

#include "ui/kit/theme/art.h"
#include "ui/war/presenter/war_presenter.h"

namespace gridfire::ui::war_view {

class ShopButton;

/// A button for each type of unit on offer and, if that extra is on, one that unfolds their upgrades.
class Shop : public QWidget {
    Q_OBJECT

public:
    struct Pointed {
        war::UnitType type;
        const QWidget* button;
    };

    /// It disables what the rules refuse, and says why.
    explicit Shop(WarPresenter& presenter);

    /// The button under the mouse, or with the focus.
    const std::optional<Pointed>& pointed() const { return pointed_; }

signals:
    void pointedChanged();

private:
    ShopButton* makeButton(war::UnitType type, const QString& name);

    kit::Art art_;
    std::optional<Pointed> pointed_;
};

} // namespace gridfire::ui::war_view
