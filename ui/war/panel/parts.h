#pragma once

#include "ui/kit/widgets/line_chart.h"
#include "ui/kit/widgets/page.h"
#include "ui/war/presenter/war_presenter.h"

class QLabel;

namespace gridfire::ui::war_view {

// The parts of the side panel. Those that are given the presenter follow it by themselves.

/// The state of the war at a glance: round, weather, resources, army, both bases and the goal.
QWidget* makeOverview(const WarPresenter& presenter);
/// Build, Move and Attack as three arrows, with the open one filled.
QWidget* makePhaseBar(const WarPresenter& presenter);
/// The map's villages in a row: the player's, the free ones, and the enemy's. Hidden on a map with none.
QWidget* makeVillageBar(const WarPresenter& presenter);

/// One piece of advice, and a button that puts it away.
QWidget* makeTipCard(WarPresenter& presenter);
/// The computer's offer to surrender. It is no dialog, so that the player can look round before answering.
QWidget* makeOfferCard(WarPresenter& presenter, QWidget& page);
/// A scenario's title, its goals and what is left of them. The briefing and a fresh start are one click away.
/// Null for any other game.
QWidget* makeGoalCard(const WarPresenter& presenter, kit::Page& page);

/// Tells of whatever the player points at or, while that is nothing, of the opponent and the map.
class Footnote : public kit::Card {
    Q_OBJECT

public:
    explicit Footnote(const WarPresenter& presenter);

    void present(std::optional<Cell> pointed);
    /// At a button of the shop. Null for none.
    void pointAt(const QWidget* offer, war::UnitType type);

private:
    class UnitCard;

    const WarPresenter& presenter_;
    std::optional<Cell> cell_;
    const QWidget* offer_ = nullptr;
    war::UnitType offeredType_{};
    QWidget* badge_ = nullptr;
    UnitCard* unit_;
    QLabel* text_;
};

/// A button for each type of unit on offer and, if that extra is on, one that unfolds their upgrades. It
/// disables what the rules refuse, and the footnote says why.
QWidget* makeShop(WarPresenter& presenter, Footnote& footnote);

/// The buttons that run a turn, under a row for the group orders that apply just now. A click leaves the
/// focus on the board, and a hidden button's key still works.
QWidget* makeOrderBar(WarPresenter& presenter);

/// What both armies were worth in each round.
class ArmyChart : public kit::LineChart {
    Q_OBJECT

public:
    ArmyChart() : kit::LineChart(tr("Army value by round")) {}

    void present(const std::vector<PerSeat<int>>& valueByRound, Seat viewer, const People& people);
};

/// How a finished game went: its result, the player's tally, and both armies over time.
QWidget* makeSummary(const war::Observation& view, const std::vector<PerSeat<int>>& armyValues,
                     const People& people);

} // namespace gridfire::ui::war_view
