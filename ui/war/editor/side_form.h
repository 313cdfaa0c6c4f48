#pragma once

#include "ui/war/editor/map_form.h"
#include "ui/war/words/words.h"

class QListWidget;
class QPushButton;

namespace gridfire::ui::editor {

/// One side's resources, what it can build, and its goals.
class SideForm : public MapForm {
    Q_OBJECT

public:
    SideForm(MapDocument& document, war_view::Army army);

    /// The chosen goal, if it is on show and has cells to mark.
    std::optional<std::size_t> goalToMark() const;

signals:
    void goalChosen();

protected:
    void showEvent(QShowEvent* /*event*/) override { emit goalChosen(); }

private:
    template <class Map>
    auto& sideIn(Map& map) const
    {
        return map.setup.scenario
            ->sides[army_ == war_view::Army::Own ? map.ownSeat() : opponentOf(map.ownSeat())];
    }

    void addBuilds();
    void addGoalList();
    void addGoalTerms();
    void addGoal(war::GoalKind kind);
    std::size_t chosenGoal() const;
    void showSide();
    void showGoal();

    war_view::Army army_;
    war::PerUnitType<QCheckBox*> builds_;
    QListWidget* goals_;
    QPushButton* add_;
    QPushButton* remove_;
    QCheckBox* needAny_ = nullptr;
    MapForm* terms_;
    QComboBox* type_ = nullptr;
    QSpinBox* count_ = nullptr;
    QSpinBox* rounds_ = nullptr;
};

} // namespace gridfire::ui::editor
