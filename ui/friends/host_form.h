#pragma once

#include "ui/kit/settings/preferences.h"

#include <QWidget>

class QCheckBox;
class QSpinBox;

namespace gridfire::ui::friends {

/// What a host chooses beside the rules.
class HostForm : public QWidget {
    Q_OBJECT

public:
    /// `usualPort` serves if the player chooses none; 0 for any that is free.
    explicit HostForm(const kit::Preferences& preferences, quint16 usualPort = 0);

    /// For a friend who is connected already.
    void showOnlyRules();
    void remember(kit::Preferences& preferences) const;

private:
    QCheckBox* assistance_;
    QCheckBox* listed_;
    QSpinBox* port_;
};

} // namespace gridfire::ui::friends
