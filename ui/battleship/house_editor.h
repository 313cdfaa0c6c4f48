#pragma once

#include "battleship/rules/rules.h"

#include <QWidget>

#include <map>

class QCheckBox;

namespace gridfire::ui::kit {
class Stepper;
} // namespace gridfire::ui::kit

namespace gridfire::ui::battleship_view {

/// Steppers for the size of the board and for how many ships there are of each length.
class HouseEditor : public QWidget {
    Q_OBJECT

public:
    explicit HouseEditor(QWidget* parent = nullptr);

    /// They may be unplayable. The turn rule is not chosen here.
    battleship::Rules rules() const;
    void setRules(const battleship::Rules& rules);

signals:
    /// By the player, and not by setRules().
    void edited();

private:
    kit::Stepper* columns_;
    kit::Stepper* rows_;
    QCheckBox* touching_;
    std::map<int, kit::Stepper*, std::greater<>> ships_; ///< By length.
};

} // namespace gridfire::ui::battleship_view
