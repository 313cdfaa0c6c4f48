#pragma once

#include "battleship/ai/review.h"
#include "ui/battleship/waters/waters_panel.h"
#include "ui/replay/replay_page.h"

namespace gridfire::ui::replay {

class FairPlayPanel;
class MoveList;
class ReviewPanel;

/// The replay of a game of Battleship, which is also its review.
class BattleshipReplay : public ReplayPage {
    Q_OBJECT

public:
    BattleshipReplay(const storage::Record& record, const kit::Preferences& preferences,
                     std::shared_ptr<battleship::OddsCache> cache);

    void openAtFirstMistake() override;

protected:
    std::vector<int> stops() const override;
    void present() override;
    void animate() override;

private:
    const storage::BattleshipBody& body() const { return std::get<storage::BattleshipBody>(record().body); }
    QWidget* makeTabs();
    void listMoves();
    void showBoards(const battleship::Game& now);
    void showStatus(const battleship::Game& now);
    void drawShot(QPainter& painter) const;
    void drawMistakes(QPainter& painter) const;

    /// How many shots the person had fired by then.
    int firedBy(int position) const;
    /// Of the person's latest shot by then, once the review is done.
    const battleship::ShotReview* reviewBy(int position) const;

    /// Whether the move on show is a shot of the person's.
    bool justFired() const;
    /// The shot whose odds are on show, if any are: the one just fired, or else the person's next.
    const battleship::ShotReview* shotUnderOdds() const;

    std::shared_ptr<battleship::OddsCache> cache_;
    Seat seat_;
    std::optional<battleship::Game> game_; ///< Nothing if the battle never began.
    std::vector<int> shotPositions_;       ///< The position after each of the person's shots.
    battleship_view::WatersPanel* own_;
    battleship_view::WatersPanel* enemy_;
    MoveList* moves_ = nullptr;
    ReviewPanel* review_ = nullptr;
    FairPlayPanel* fairPlay_ = nullptr;
};

} // namespace gridfire::ui::replay
