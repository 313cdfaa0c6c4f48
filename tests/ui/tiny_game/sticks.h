#pragma once

#include "control/match.h"
#include "control/seat_view.h"

#include <numeric>

// Sticks: each side in turn takes one or two of seven, and whoever takes the last wins. It is all that a game
// needs without widgets.

namespace gridfire::sticks {

/// The computer always takes one.
enum class Level { Novice };
inline constexpr Names<Level, 1> kLevelNames{{"novice"}};

constexpr const auto& namesOf(Level /*level*/)
{
    return kLevelNames;
}

struct Body {
    std::vector<int> takes;

    int left() const { return 7 - std::accumulate(takes.begin(), takes.end(), 0); }
    Seat toMove() const { return kSeats.at(takes.size() % 2); }
    bool allows(int count) const { return count >= 1 && count <= std::min(2, left()); }

    static storage::GameKind kind();

    friend bool operator==(const Body&, const Body&) = default;
};

class Match;

class View : public control::SeatView {
public:
    View(Match& match, Seat seat);

    int left() const;
    void take(int count);
    void onChange(QObject* receiver, const std::function<void()>& changed) const;

private:
    bool holdsSecrets() const override { return false; }

    Match& match_;
};

} // namespace gridfire::sticks
