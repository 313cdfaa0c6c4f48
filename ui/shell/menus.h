#pragma once

#include "ui/kit/settings/preferences.h"

#include <QMenuBar>

namespace gridfire::ui::shell {

class MainWindow;

/// The window's menus and shortcuts, in the present language.
QMenuBar* makeMenuBar(MainWindow& window);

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

    kit::Preferences& preferences_;
};

} // namespace gridfire::ui::shell
