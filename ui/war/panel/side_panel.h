#pragma once

#include "ui/kit/widgets/move_log.h"
#include "ui/war/panel/cards.h"
#include "ui/war/panel/footnote.h"
#include "ui/war/panel/order_bar.h"
#include "ui/war/panel/overview.h"
#include "ui/war/panel/shop.h"

class QBoxLayout;
class QScrollArea;

namespace gridfire::ui::war_view {

class PhaseBar;
class VillageBar;

/// The column beside the battlefield. If a large font needs it, all but the goals and the buttons scrolls.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(const control::WarSeatView& seat, WarPresenter& presenter);

    Shop& shop() const { return *shop_; }
    Footnote& footnote() const { return *footnote_; }
    OrderBar& orders() const { return *orders_; }

    /// Brings all but the footnote up to date.
    void present(const WarPresenter& presenter, bool logShown);
    /// Takes ownership, and puts the summary in place of all that gives orders.
    void showSummary(QWidget* summary);

    /// The width that the board leaves it. It takes no more than it can use, and more only if it must.
    void setRoom(int width);
    QSize sizeHint() const override { return minimumSizeHint().expandedTo({room_, 0}); }

signals:
    void restartRequested();
    void surrenderDeclined();

protected:
    bool eventFilter(QObject* content, QEvent* event) override;

private:
    int room_ = 0;
    WarOverview* overview_;
    GoalCard* goals_ = nullptr; ///< Null unless the game is a scenario.
    PhaseBar* phases_;
    VillageBar* villages_;
    Shop* shop_;
    OfferCard* offer_;
    TipCard* tips_;
    kit::Card* logCard_;
    kit::MoveLog* log_;
    Footnote* footnote_;
    OrderBar* orders_;
    QBoxLayout* column_;
    QScrollArea* scroll_;
};

} // namespace gridfire::ui::war_view
