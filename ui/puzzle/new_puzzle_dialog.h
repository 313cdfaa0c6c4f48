#pragma once

#include "puzzle/record/summary.h"
#include "ui/opponents/new_game_dialog.h"

namespace gridfire::ui::puzzle_view {

class NewPuzzleDialog : public opponents::NewGameDialog {
    Q_OBJECT

public:
    NewPuzzleDialog(kit::Preferences& preferences, QWidget* parent);

    puzzle::Kind kind() const;

private:
    QString explainChoices() override { return {}; }
    void rememberChoices(kit::Preferences& preferences) const override;

    QComboBox* size_;
};

} // namespace gridfire::ui::puzzle_view
