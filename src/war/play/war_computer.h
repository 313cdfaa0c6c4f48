#pragma once

#include "control/computer_driver.h"
#include "war/play/war_seat_view.h"

namespace gridfire::control {

class WarComputer : public ComputerDriver {
public:
    /// The view must be of a computer's seat.
    WarComputer(WarSeatView& view, const Pace& pace) : ComputerDriver(pace), view_(view) {}

    Search nextMove() override;

protected:
    /// A person's page plays the turn back at its own speed, so only a game between computers needs a beat.
    double beatsToWait() const override { return isPerson(view_.opponent()) ? 0 : 1; }

private:
    WarSeatView& view_;
};

} // namespace gridfire::control
