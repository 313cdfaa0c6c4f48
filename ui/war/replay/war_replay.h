#pragma once

#include "ui/shell/replay/replay_page.h"
#include "war/record/body.h"
#include "war/rules/timeline.h"

namespace gridfire::ui::kit {
class Figure;
} // namespace gridfire::ui::kit

namespace gridfire::ui::war_view {
class ArmyChart;
class BattlefieldScene;
} // namespace gridfire::ui::war_view

namespace gridfire::ui::replay {

class MoveList;

/// The replay of a game of State of War: the battlefield, the round's log, and both armies' fortunes.
class WarReplay : public ReplayPage {
    Q_OBJECT

public:
    WarReplay(const storage::Record& record, const kit::Preferences& preferences);

    QString rulesHtml() const override;

protected:
    std::vector<int> stops() const override;
    void present() override;

private:
    const storage::WarBody& body() const { return record().body.as<storage::WarBody>(); }
    war::Vantage vantage() const;
    QWidget* makeSidePanel();
    void showSeal();
    void showFigures(const war::Observation& view);
    void showArmies(const war::Observation& view);
    bool drawn() const;
    void showStatus(const war::Observation& view, QStringList news);

    Seat seat_;
    war::Timeline timeline_;
    war_view::BattlefieldScene* field_ = nullptr;
    MoveList* moves_ = nullptr;
    war_view::ArmyChart* armies_ = nullptr;
    std::array<kit::Figure*, 3> figures_{};
    std::optional<Seat> chartedFor_;
};

} // namespace gridfire::ui::replay
