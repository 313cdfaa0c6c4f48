#pragma once

#include "ui/kit/widgets/card.h"
#include "ui/shell/replay/move_list.h"
#include "ui/shell/replay/replay_page.h"
#include "ui/shell/result/game_result.h"
#include "ui/war/field/battlefield_scene.h"
#include "ui/war/panel/parts.h"
#include "war/record/body.h"
#include "war/rules/review.h"

namespace gridfire::ui::replay {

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
    void showSeal();
    void showFigures(const war::Observation& view);
    bool drawn() const { return storage::isDrawn(timeline_.finalGame(), record().seats); }
    void showStatus(const war::Observation& view, QStringList news);

    Seat seat_;
    war::Timeline timeline_;
    war_view::BattlefieldScene* field_ = nullptr;
    MoveList* moves_ = nullptr;
    war_view::ArmyChart* armies_ = nullptr;
    std::array<kit::Figure*, 3> figures_{};
    std::optional<Seat> chartedFor_;
};

/// Its rounds, losses and turning points; of a scenario, also the medal and the way on through the campaign.
void describeWar(const storage::Record& finished, result::GameResult& result);

} // namespace gridfire::ui::replay
