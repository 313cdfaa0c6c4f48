#pragma once

#include "control/new_game.h"
#include "ui/kit/settings/preferences.h"

#include <QDialog>

#include <memory>

namespace Ui {
class NewBattleshipForm;
}

namespace gridfire::ui::battleship_view {

/// Explains each choice in a line, refuses a fleet that does not fit, and remembers what was accepted.
class NewBattleshipDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewBattleshipDialog(kit::Preferences& preferences, QWidget* parent = nullptr);
    ~NewBattleshipDialog() override;

    control::BattleshipOptions options() const;

    void accept() override;

private:
    void fillChoices();
    void load();
    void refresh();
    battleship::Rules rules() const;
    /// Empty if the rules can be played.
    QString objection() const;

    kit::Preferences& preferences_;
    std::unique_ptr<Ui::NewBattleshipForm> form_;
};

} // namespace gridfire::ui::battleship_view
