#pragma once

#include "ui/opponents/new_game_dialog.h"
#include "war/play/new_game.h"

class QCheckBox;
class QLineEdit;

namespace gridfire::ui::war_view {

class MapPreview;

inline constexpr kit::ChoiceSetting kWarRulesSetting{"war/rules", war::RuleSet::Standard, war::kRuleSetNames};

/// What was last chosen in the dialog, with a fresh seed.
control::WarOptions rememberedWarOptions(const kit::Preferences& preferences);

/// Asks for the opponent, the rules, the map and the first turn. Accepting remembers all but the seed and a
/// chosen map.
class NewWarDialog : public opponents::NewGameDialog {
    Q_OBJECT

public:
    NewWarDialog(kit::Preferences& preferences, QWidget* parent, std::optional<storage::MapFile> map = {});

    control::WarOptions options() const;

private:
    QString explainChoices() override;
    void rememberChoices(kit::Preferences& preferences) const override;

    void showMap();
    std::optional<Seed> typedSeed() const;

    std::optional<storage::MapFile> map_; ///< Nothing for a generated one.
    QPushButton* mapButton_;
    QLabel* mapNote_ = nullptr;
    int starterRow_ = 0;
    QComboBox* rules_;
    QLabel* rulesNote_ = nullptr;
    QComboBox* size_;
    std::vector<QCheckBox*> extras_;
    QLineEdit* seed_;
    QLabel* seedNote_ = nullptr;
    MapPreview* preview_;
    QLabel* previewNote_ = nullptr;
};

} // namespace gridfire::ui::war_view
