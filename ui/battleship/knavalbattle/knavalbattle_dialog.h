#pragma once

#include "ui/friends/plans.h"

#include <QDialog>

class QComboBox;

namespace gridfire::ui::friends {

class HostForm;

/// Chooses among the few rules that KNavalBattle can play.
class KNavalBattleDialog : public QDialog {
    Q_OBJECT

public:
    KNavalBattleDialog(kit::Preferences& preferences, QWidget* parent);

    void accept() override;

signals:
    void chosen(const gridfire::ui::friends::HostPlan& plan);

private:
    kit::Preferences& preferences_;
    QComboBox* fleet_;
    QComboBox* contact_;
    HostForm* form_;
};

} // namespace gridfire::ui::friends
