#pragma once

#include "control/driver.h"
#include "control/seat_view.h"

namespace gridfire::control {

/// A person at this computer moves through a page, so all that it takes to ask them is to show their view.
class PersonDriver : public Driver {
    Q_OBJECT

public:
    explicit PersonDriver(SeatView& view) : view_(view) {}

    void ask() override { emit wantsScreen(view_.seat()); }

signals:
    void wantsScreen(gridfire::Seat seat);

private:
    SeatView& view_;
};

} // namespace gridfire::control
