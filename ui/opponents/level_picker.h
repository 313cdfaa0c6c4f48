#pragma once

#include "storage/statistics/statistics.h"
#include "ui/opponents/level_button.h"

#include <vector>

namespace gridfire::ui::opponents {

/// Chooses whom to play: a game's levels from the weakest up, then another person.
class LevelPicker : public QWidget {
    Q_OBJECT

public:
    LevelPicker(storage::GameKind kind, Lettering lettering, QWidget* parent = nullptr);

    storage::Opponent chosen() const;
    void choose(const storage::Opponent& opponent);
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
    void addButton(const Profile& profile);
    void showRecords();

    storage::GameKind kind_;
    Lettering lettering_;
    std::vector<storage::Opponent> opponents_;
    std::vector<LevelButton*> buttons_;
    storage::Standings standings_;
};

} // namespace gridfire::ui::opponents
