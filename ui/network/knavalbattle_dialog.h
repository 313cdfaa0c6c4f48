#pragma once

#include "ui/network/plans.h"

#include <QDialog>

class QComboBox;

namespace gridfire::ui::network {

class HostForm;

/// Chooses among the few rules that KNavalBattle can play.
class KNavalBattleDialog : public QDialog {
    Q_OBJECT

public:
    KNavalBattleDialog(kit::Preferences& preferences, QWidget* parent);

    void accept() override;

signals:
    void chosen(const gridfire::ui::network::HostPlan& plan);

private:
    kit::Preferences& preferences_;
    QComboBox* fleet_;
    QComboBox* contact_;
    HostForm* form_;
};

} // namespace gridfire::ui::network
