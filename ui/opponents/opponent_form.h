#pragma once

#include "storage/statistics/statistics.h"
#include "ui/kit/settings/preferences.h"
#include "ui/opponents/where.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace gridfire::ui::friends {
class HostForm;
} // namespace gridfire::ui::friends

namespace gridfire::ui::opponents {

class LevelPicker;

/// The picker, and under it either a word on the chosen level, or where the friend is and what that needs.
class OpponentForm : public QWidget {
    Q_OBJECT

public:
    OpponentForm(storage::GameKind kind, const kit::Preferences& preferences);

    /// A storage::Friend is one at another computer.
    storage::Opponent chosen() const;
    Where where() const;
    /// Empty if a game can start.
    QString objection() const;
    friends::HostForm& hostForm() const { return *host_; }
    /// Leaves no choice but the friend who is connected already.
    void keepToConnectedFriend();
    void focusChoice();
    void setStandings(const storage::Standings& standings);
    void remember(kit::Preferences& preferences) const;

signals:
    void changed();

private:
    QWidget* makeNamesRow(const storage::Pair& typed);
    storage::Pair typed() const;
    void refresh();

    storage::GameKind kind_;
    LevelPicker* levelPicker_;
    QLabel* manner_;
    kit::ChoiceRow* where_;
    PerSeat<QLineEdit*> names_;
    friends::HostForm* host_ = nullptr;
    bool connected_ = false;
};

} // namespace gridfire::ui::opponents
