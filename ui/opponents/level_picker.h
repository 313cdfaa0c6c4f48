#pragma once

#include "storage/statistics/statistics.h"
#include "ui/kit/settings/preferences.h"

#include <QWidget>

namespace gridfire::ui::opponents {

class LevelButton;

enum class Lettering { Name, NameAndDifficulty };

/// Chooses whom to play: a game's levels from the weakest up, then another person.
class LevelPicker : public QWidget {
    Q_OBJECT

public:
    /// It begins on the remembered opponent.
    LevelPicker(storage::GameKind kind, Lettering lettering, const kit::Preferences& preferences);

    storage::Opponent chosen() const { return opponents_[chosen_]; }
    /// Whether the choice is a person who could be at another computer.
    bool friendMayBeElsewhere() const;
    void focusChoice();
    /// Who would play if two people at this computer were chosen.
    void setPeople(const storage::Pair& people);
    /// Ticks the levels that have been beaten.
    void setStandings(const storage::Standings& standings);
    /// The record against the chosen opponent. Empty if there is none, or until the standings are set.
    QString score() const;

signals:
    void changed();

private:
    void showRecords();

    storage::GameKind kind_;
    std::vector<storage::Opponent> opponents_;
    std::vector<LevelButton*> buttons_;
    std::size_t chosen_ = 0;
    storage::Standings standings_;
};

} // namespace gridfire::ui::opponents
