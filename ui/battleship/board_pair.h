#pragma once

#include "common/seat.h"
#include "ui/battleship/waters/waters_panel.h"

namespace gridfire::ui::battleship_view {

/// Both seats' waters, as large as the room allows: side by side, or one above the other if that is larger.
class BoardPair : public QWidget {
    Q_OBJECT

public:
    /// `first`'s waters come first, and give way to the others unless the two are `even`.
    BoardPair(const battleship::Rules& rules, Seat first, bool even);

    WatersPanel& watersOf(Seat owner) const { return *waters_[owner]; }

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    PerSeat<WatersPanel*> waters_;
    Seat first_;
    bool even_;
};

} // namespace gridfire::ui::battleship_view
