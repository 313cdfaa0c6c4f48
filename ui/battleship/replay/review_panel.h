#pragma once

#include "battleship/record/body.h"
#include "ui/battleship/replay/work_bar.h"
#include "ui/kit/widgets/line_chart.h"
#include "ui/kit/widgets/widgets.h"

class QCheckBox;

namespace gridfire::ui::replay {

/// Reviews a game from one side, off the UI thread: the rating, the story, the costliest shots and the fleet.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    /// The battle of `record` must have begun.
    ReviewPanel(storage::Record record, std::shared_ptr<battleship::OddsCache> cache);

    /// Does nothing if that seat is under review already. Until the first call the panel says that the odds
    /// are held back.
    void start(Seat seat);

    /// Says that there is no review until the game is over.
    void withhold();
    /// Who won, above the rest.
    void setOutcome(const QString& outcome);
    /// Goes there once the review is done, unless the viewer has moved on by then.
    void openAtFirstMistake() { opensAtMistake_ = true; }

    /// Nothing until it is done.
    const std::optional<battleship::Review>& review() const { return review_; }
    bool wantsOdds() const;
    /// So many moves have been made, and so many shots fired by the seat under review.
    void markPosition(int moves, int fired);

signals:
    void reviewed();
    void wantsOddsChanged();
    void moveChosen(int moves);
    // These two give a place in Review::shots.
    void shotChosen(int shot);
    void retryRequested(int shot);

private:
    struct Findings;
    struct CostlyShot {
        QWidget* box = nullptr;
        QPushButton* show = nullptr;
        QPushButton* retry = nullptr;
        QLabel* reason = nullptr;
    };

    const storage::BattleshipBody& body() const { return record_.body.as<storage::BattleshipBody>(); }
    /// Empty for the seat that is called "you".
    QString nameOf(Seat seat) const;
    QWidget* makeCostlyShot(std::size_t rank);
    void take(const Findings& findings);
    void showStory(const Findings& findings);
    void showCostliest();
    void judgeFleet();
    void goToNextMistake();

    storage::Record record_;
    battleship::Battle battle_;
    std::shared_ptr<battleship::OddsCache> cache_;
    std::optional<Seat> seat_;
    std::optional<battleship::Review> review_;
    int fired_ = 0;
    bool opensAtMistake_ = false;
    QLabel* outcome_ = kit::makeLabel({}, kit::TextRole::LongHeading, Qt::AlignHCenter);
    QLabel* summary_ = kit::makeLabel({}, kit::TextRole::Body, Qt::AlignHCenter);
    WorkBar* bar_;
    QWidget* details_ = new QWidget;
    kit::LineChart* chances_;
    QLabel* story_ = kit::makeLabel({});
    QLabel* costliestTitle_ = kit::makeLabel({}, kit::TextRole::Bold);
    std::array<CostlyShot, 3> costliest_;
    QPushButton* nextMistake_;
    QLabel* fleetTitle_;
    QLabel* fleet_ = kit::makeLabel({});
    QCheckBox* odds_;
    control::BackgroundJob fleetJob_;
};

} // namespace gridfire::ui::replay
