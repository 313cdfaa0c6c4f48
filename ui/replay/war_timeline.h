#pragma once

#include "storage/record/war_body.h"
#include "ui/replay/viewpoint.h"

#include <array>

namespace gridfire::ui::replay {

/// Reaches any position of a war in the time that one round takes to replay, however long the war.
class WarTimeline {
public:
    struct Moment {
        int position = 0;
        war::SeenEvents events; ///< What the move that led here showed.
    };

    struct Scene {
        war::Observation view;
        std::vector<Moment> round; ///< Every move of the round, those still to come included.
    };

    /// `person` is the seat that Viewpoint::Own means.
    WarTimeline(const storage::WarBody& body, Seat person);

    const war::Game& finalGame() const { return game_; }
    /// The start, the end, and the position after each move that showed that viewpoint something.
    const std::vector<int>& stops(Viewpoint viewpoint) const;
    /// The position after the first move of a round, counted from 1.
    int startOfRound(int round) const;
    Scene sceneAt(int position, Viewpoint viewpoint) const;

private:
    struct Checkpoint {
        int position = 0;
        war::State state;
    };

    const war::SeenEvents& seenFrom(Viewpoint viewpoint, const war::Events& events) const;
    war::Observation observe(Viewpoint viewpoint, const war::Game& game) const;

    Seat person_;
    war::Game game_;
    std::vector<Checkpoint> rounds_;
    std::array<std::vector<int>, 3> stops_;
};

} // namespace gridfire::ui::replay
