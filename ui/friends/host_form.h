#pragma once

#include "record/network_game.h"
#include "ui/kit/settings/preferences.h"

#include <QWidget>

class QCheckBox;
class QSpinBox;

namespace gridfire::ui::friends {

/// What a host chooses beside the rules.
class HostForm : public QWidget {
    Q_OBJECT

public:
    HostForm(const kit::Preferences& preferences, storage::Protocol protocol, QWidget* parent = nullptr);

    void remember(kit::Preferences& preferences) const;

private:
    QCheckBox* assistance_;
    QCheckBox* listed_;
    QSpinBox* port_;
};

} // namespace gridfire::ui::friends
