#pragma once

#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/page.h"
#include "ui/war/presenter/war_presenter.h"

class QLabel;

namespace gridfire::ui::war_view {

// The parts of the side panel. Those that are given the presenter follow it by themselves.

/// The state of the war at a glance: round, weather, resources, army, bases, goal, phase and villages.
QWidget* makeOverview(const WarPresenter& presenter);

/// The computer's offer to surrender. It is no dialog, so that the player can look round before answering.
QWidget* makeOfferCard(WarPresenter& presenter, QWidget& page);
/// A scenario's title, its goals and what is left of them. The briefing and a fresh start are one click away.
/// Null for any other game.
QWidget* makeGoalCard(const WarPresenter& presenter, kit::Page& page);

/// All that the player has seen happen, while the log is open.
QWidget* makeLogCard(const WarPresenter& presenter);

/// Tells of whatever the player points at or, while that is nothing, of the opponent and the map.
class Footnote : public kit::Card {
    Q_OBJECT

public:
    explicit Footnote(const WarPresenter& presenter);

    bool idle() const { return !badge_->isHidden(); }
    void present(std::optional<Cell> pointed);
    /// At a button of the shop. Null for none.
    void pointAt(const QWidget* offer, war::UnitType type);

signals:
    void presented();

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

/// One piece of advice, and a button that puts it away. If it lies over a footnote, it gives way to that.
QWidget* makeTipCard(WarPresenter& presenter, const Footnote* covered);

/// A button for each type of unit on offer and, if that extra is on, one that unfolds their upgrades. It
/// disables what the rules refuse, and the footnote says why.
QWidget* makeShop(WarPresenter& presenter, Footnote& footnote);

/// The buttons that run a turn, under a row for the group orders that apply just now. A click leaves the
/// focus on the board, and a hidden button's key still works.
QWidget* makeOrderBar(WarPresenter& presenter);

} // namespace gridfire::ui::war_view
