#pragma once

#include "battleship/ai/odds.h"
#include "battleship/play/battleship_seat_view.h"
#include "battleship/play/habit_source.h"
#include "control/computer_driver.h"

namespace gridfire::control {

class BattleshipComputer : public ComputerDriver {
public:
    /// `recall` is asked when the fleet is laid out, and what it teaches takes the place of the briefing's
    /// habits. Without it, the admiral plays as if it had never met the person.
    BattleshipComputer(BattleshipSeatView& view, const Pace& pace, storage::Briefing briefing,
                       HabitSource recall, std::shared_ptr<battleship::OddsCache> cache);

    Search nextMove() override { return view_.placing() ? placeFleet() : fire(); }

protected:
    double beatsToWait() const override;

private:
    Search placeFleet();
    Search fire();

    BattleshipSeatView& view_;
    storage::Briefing briefing_;
    HabitSource recall_;
    std::shared_ptr<battleship::OddsCache> cache_;
};

} // namespace gridfire::control
