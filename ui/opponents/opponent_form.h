#pragma once

#include "storage/statistics/standings.h"
#include "ui/kit/settings/preferences.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QStackedLayout;

namespace gridfire::ui::opponents {

class LevelPicker;

/// The picker, and under it either a word on the chosen level or the two people's names.
class OpponentForm : public QWidget {
    Q_OBJECT

public:
    OpponentForm(storage::GameKind kind, const kit::Preferences& preferences, QWidget* parent = nullptr);

    storage::Opponent chosen() const;
    /// Empty if a game can start.
    QString objection() const;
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
    QStackedLayout* below_;
    QLabel* manner_;
    PerSeat<QLineEdit*> names_;
};

} // namespace gridfire::ui::opponents
