#pragma once

#include "battleship/play/new_game.h"
#include "ui/opponents/new_game_dialog.h"

#include <vector>

class QCheckBox;

namespace gridfire::ui::battleship_view {

class FleetPreview;
class HouseEditor;

/// Explains each choice in a line, previews the fleet, and refuses one that does not fit.
class NewBattleshipDialog : public opponents::NewGameDialog {
    Q_OBJECT

public:
    NewBattleshipDialog(kit::Preferences& preferences, QWidget* parent);

    control::BattleshipOptions options() const;

private:
    QString explainChoices() override;
    void rememberChoices(kit::Preferences& preferences) const override;

    void addRulesRows(const battleship::Rules& own, const battleship::Rules& last);
    void takePreset();
    void takeEdit();
    battleship::Rules rules() const;
    QString objectionTo(const battleship::Rules& chosen) const;

    std::vector<battleship::Rules>
        listed_; ///< One for each entry of `preset_`. The last is the player's own.
    QComboBox* preset_;
    QLabel* presetNote_ = nullptr;
    HouseEditor* house_;
    QComboBox* turn_;
    QLabel* turnNote_ = nullptr;
    QCheckBox* learning_;
    FleetPreview* preview_;
    QLabel* previewNote_ = nullptr;
};

} // namespace gridfire::ui::battleship_view
