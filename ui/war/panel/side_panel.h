#pragma once

#include "ui/kit/widgets/card.h"
#include "ui/war/panel/cards.h"
#include "ui/war/panel/footnote.h"
#include "ui/war/panel/order_bar.h"
#include "ui/war/panel/overview.h"
#include "ui/war/panel/phase_bar.h"
#include "ui/war/panel/shop.h"
#include "ui/war/panel/summary.h"
#include "ui/war/panel/village_bar.h"
#include "ui/war/panel/war_log.h"

class QScrollArea;
class QVBoxLayout;

namespace gridfire::ui::war_view {

/// The column beside the battlefield. It only arranges its parts. If a large font needs it, all but the goals
/// and the buttons scrolls.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(const control::WarSeatView& seat, const People& people, QWidget* parent = nullptr);

    WarOverview& overview() const { return *overview_; }
    /// Null unless the game is a scenario.
    GoalCard* goals() const { return goals_; }
    PhaseBar& phases() const { return *phases_; }
    VillageBar& villages() const { return *villages_; }
    Shop& shop() const { return *shop_; }
    OfferCard& offer() const { return *offer_; }
    TipCard& tips() const { return *tips_; }
    WarLog& log() const { return *log_; }
    Footnote& footnote() const { return *footnote_; }
    OrderBar& orders() const { return *orders_; }

    void setLogShown(bool shown);
    /// Takes ownership, and puts the summary in place of all that gives orders.
    void showSummary(WarSummary* summary);

    /// The width past which it gains nothing.
    int roomyWidth() const;
    /// The width that the board leaves it. It takes more only if it must.
    void setRoom(int width);

    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* content, QEvent* event) override;

private:
    int neededWidth() const;

    int room_ = 0;
    QScrollArea* scroll_;
    QVBoxLayout* column_;
    WarOverview* overview_;
    GoalCard* goals_ = nullptr;
    PhaseBar* phases_;
    VillageBar* villages_;
    Shop* shop_;
    OfferCard* offer_;
    TipCard* tips_;
    kit::Card* logCard_;
    WarLog* log_;
    Footnote* footnote_;
    OrderBar* orders_;
};

} // namespace gridfire::ui::war_view
