#pragma once

#include "battleship/ai/par.h"
#include "battleship/ai/review.h"

#include <QCoreApplication>

#include <span>

namespace gridfire::ui::replay {

/// A review in plain words. Where a name is empty, they say "you".
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewWords)

public:
    /// "You shot like a Captain". The shots of an assisted game may be the hints', and are likened to nobody.
    static QString likeness(const QString& name, battleship::Level level, bool assisted);
    /// "shots with ordinary luck", to follow the number.
    static QString ratingUnit(int shots);

    /// What to learn from a mistake. It does not give the better cell away.
    static QString reason(const battleship::Choice& choice);
    /// The shot's chance beside the best one, and what was wrong with it.
    static QString verdict(const battleship::Choice& choice);
    /// The same for one shot; for more, the hits to expect of them beside the best volley's.
    static QString verdict(std::span<const battleship::ShotReview> volley);

    /// Whom luck favoured, given the shots that it saved each side.
    static QString luck(const QString& name, double saved, const QString& otherName, double otherSaved);
};

} // namespace gridfire::ui::replay
