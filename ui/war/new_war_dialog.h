#pragma once

#include "control/new_game.h"
#include "ui/kit/settings/preferences.h"

#include <QDialog>

#include <memory>

namespace Ui {
class NewWarDialog;
}

namespace gridfire::ui::war_view {

/// What was last chosen in the dialog, with a fresh seed.
control::WarOptions rememberedWarOptions(const kit::Preferences& preferences);

/// Asks for the opponent, the first turn, the extras and the map. Accepting remembers all but the map.
class NewWarDialog : public QDialog {
    Q_OBJECT

public:
    NewWarDialog(kit::Preferences& preferences, QWidget* parent);
    ~NewWarDialog() override;

    control::WarOptions options() const;

    void accept() override;

private:
    void explainChoices();
    std::optional<Seed> typedSeed() const;

    kit::Preferences& preferences_;
    std::unique_ptr<Ui::NewWarDialog> form_;
};

} // namespace gridfire::ui::war_view
