#pragma once

#include "ui/kit/settings/preferences.h"

#include <QMenu>

namespace gridfire::ui::shell {

/// Every setting that is not part of a new game. Each takes effect at once.
class SettingsMenu : public QMenu {
    Q_OBJECT

public:
    SettingsMenu(kit::Preferences& preferences, QWidget* parent);

    void addSwitch(const QString& text, const kit::SwitchSetting& setting, const QKeySequence& shortcut = {});

private:
    /// A submenu of which one entry is ticked; `choose` gets the index of the one clicked.
    void addOneOf(const QString& title, const QStringList& entries, qsizetype current,
                  const std::function<void(int)>& choose);
    template <class Enum, std::size_t Count>
    void addChoice(const QString& title, const kit::ChoiceSetting<Enum, Count>& setting,
                   const QStringList& entries);
    void addLanguages();

    kit::Preferences& preferences_;
};

} // namespace gridfire::ui::shell
