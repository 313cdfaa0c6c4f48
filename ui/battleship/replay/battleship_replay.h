#pragma once

#include "battleship/ai/review.h"
#include "battleship/record/body.h"
#include "ui/battleship/waters/waters_panel.h"
#include "ui/shell/replay/replay_page.h"

namespace gridfire::ui::replay {

class FairPlayPanel;
class MoveList;
class ReviewPanel;

/// The replay of a game of Battleship, which is also its review.
class BattleshipReplay : public ReplayPage {
    Q_OBJECT

public:
    BattleshipReplay(const storage::Record& record, const kit::Preferences& preferences,
                     std::shared_ptr<battleship::OddsCache> cache,
                     const std::optional<storage::ShownDigests>& shown);

    void openAtFirstMistake() override;

protected:
    std::vector<int> stops() const override;
    void present() override;
    void animate() override;

private:
    using ShotReviews = std::span<const battleship::ShotReview>;

    const storage::BattleshipBody& body() const { return record().body.as<storage::BattleshipBody>(); }
    QString nameOf(Seat seat) const;
    QString lineOf(const battleship::Event& event) const;
    QString outcome() const;

    QWidget* makeTabs(const std::optional<storage::ShownDigests>& shown);
    void takeSide(Seat seat);
    void listMoves();
    void showBoards(const battleship::Battle& now);
    void showStatus(const battleship::Battle& now);
    void drawReview(QPainter& painter) const;

    // Try again: the position before a shot, with no odds, in which any cell can be put to the same critic.
    void beginRetry(int shot);
    /// The rest of the shot's volley is marked.
    battleship_view::WatersPicture retryPicture() const;
    void retryAt(Cell cell);

    /// How many shots the seat under review had fired by then.
    int firedBy(int position) const;
    /// Whether the move on show is one of its volleys.
    bool justFired() const { return firedBy(position()) > firedBy(position() - 1); }
    /// Of its shots from the first position, exclusive, to the second. None until the review is done.
    ShotReviews reviewsBetween(int from, int to) const;
    /// The volley whose odds are on show, if any are: the one just fired, or else its next. The end of the
    /// game shows the last wreck instead.
    ShotReviews volleyUnderOdds() const;

    std::shared_ptr<battleship::OddsCache> cache_;
    Seat seat_;                              ///< Under review. Between two people it follows the viewpoint.
    std::optional<battleship::Battle> game_; ///< Nothing if the battle never began.
    std::vector<int> shotPositions_;         ///< The position after each of that seat's shots.
    std::optional<int> retrying_;            ///< Which of those shots, until the replay moves on.
    battleship_view::WatersPanel* own_;
    battleship_view::WatersPanel* enemy_;
    MoveList* moves_ = nullptr;
    ReviewPanel* review_ = nullptr;
    FairPlayPanel* fairPlay_ = nullptr;
};

} // namespace gridfire::ui::replay
