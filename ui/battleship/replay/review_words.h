#pragma once

#include "battleship/ai/review.h"
#include "record/occupant.h"

#include <QCoreApplication>

#include <span>

namespace gridfire::ui::replay {

/// A review in plain words.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewWords)

public:
    static QString outcome(const storage::Seats& seats, Seat winner);
    /// The shot's chance beside the best one, and what was wrong with it.
    static QString verdict(const battleship::ShotReview& shot);
    /// The same for one shot; for more, the hits to expect of them beside the best volley's.
    static QString verdict(std::span<const battleship::ShotReview> volley);
    /// How well the shots were chosen, then how kindly they fell.
    static QString summary(const battleship::Review& review);

    /// The chances taken, as a share of the best on offer.
    static double aim(const battleship::Review& review);

private:
    static QString skill(const battleship::Review& review);
    static QString luck(const battleship::Review& review);
};

} // namespace gridfire::ui::replay
