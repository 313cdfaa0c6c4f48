#pragma once

#include "battleship/rules/fleet.h"
#include "ui/kit/theme/art.h"

namespace gridfire::ui::battleship_view {

/// Where the ships wait beside the board, class by class. A big fleet is drawn smaller.
class Dock {
public:
    Dock(const battleship::Rules& rules, const QRectF& board);

    const QRectF& area() const { return area_; }
    const QRectF& berth(int slot) const { return berths_[slot]; }
    std::optional<int> slotAt(QPointF point) const;

    /// What never changes: the panel and the classes' names.
    void drawQuay(QPainter& painter) const;
    /// Ships that are placed or in hand leave a faint trace.
    void drawShips(QPainter& painter, const kit::Art& art, const battleship::Draft& draft,
                   std::optional<int> inHand) const;

private:
    struct Caption {
        QRectF place;
        QString text;
    };

    battleship::Rules rules_;
    QRectF area_;
    std::vector<QRectF> berths_;
    std::vector<Caption> captions_;
};

} // namespace gridfire::ui::battleship_view
