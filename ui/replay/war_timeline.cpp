#include "ui/replay/war_timeline.h"

#include <algorithm>

namespace gridfire::ui::replay {

WarTimeline::WarTimeline(const storage::WarBody& body, Seat person)
    : person_(person), game_(body.setup), rounds_{{0, game_.state()}}, stops_{{{0}, {0}, {0}}}
{
    int position = 0;
    for (const war::Move& move : body.moves) {
        const war::Events events = *game_.apply(move);
        ++position;
        if (game_.round() > std::ssize(rounds_))
            rounds_.push_back({position, game_.state()});
        for (std::size_t view = 0; view < stops_.size(); ++view) {
            if (!seenFrom(static_cast<Viewpoint>(view), events).empty() || position == std::ssize(body.moves))
                stops_[view].push_back(position);
        }
    }
}

const std::vector<int>& WarTimeline::stops(Viewpoint viewpoint) const
{
    return stops_.at(static_cast<std::size_t>(viewpoint));
}

int WarTimeline::startOfRound(int round) const
{
    return rounds_.at(round - 1).position + 1;
}

WarTimeline::Scene WarTimeline::sceneAt(int position, Viewpoint viewpoint) const
{
    // The move that ends a round belongs to that round, though it leads to the next one's checkpoint.
    const auto next = std::ranges::lower_bound(rounds_, std::max(1, position), {}, &Checkpoint::position);
    const Checkpoint& start = *std::prev(next);
    const int end = next == rounds_.end() ? static_cast<int>(game_.moves().size()) : next->position;

    war::Game game = war::Game::fromPosition(start.state);
    Scene scene{observe(viewpoint, game), {}};
    for (int made = start.position + 1; made <= end; ++made) {
        scene.round.push_back({made, seenFrom(viewpoint, *game.apply(game_.moves()[made - 1]))});
        if (made == position)
            scene.view = observe(viewpoint, game);
    }
    return scene;
}

const war::SeenEvents& WarTimeline::seenFrom(Viewpoint viewpoint, const war::Events& events) const
{
    if (viewpoint == Viewpoint::Everything)
        return events.unfogged;
    return events.seenBy[viewpoint == Viewpoint::Own ? person_ : opponentOf(person_)];
}

war::Observation WarTimeline::observe(Viewpoint viewpoint, const war::Game& game) const
{
    if (viewpoint == Viewpoint::Everything)
        return game.observeAll(person_);
    return game.observe(viewpoint == Viewpoint::Own ? person_ : opponentOf(person_));
}

} // namespace gridfire::ui::replay
