#include "war/rules/timeline.h"

#include <algorithm>

namespace gridfire::war {

Timeline::Timeline(const Setup& setup, const std::vector<Move>& moves)
    : game_(setup), rounds_{{0, game_.state()}}, foggedStops_{{0}, {0}}, unfoggedStops_{0}
{
    int position = 0;
    for (const Move& move : moves) {
        const Events events = *game_.apply(move);
        const bool last = ++position == std::ssize(moves);
        if (game_.round() > std::ssize(rounds_))
            rounds_.push_back({position, game_.state()});
        for (const Seat seat : kSeats) {
            if (last || !events.seenBy[seat].empty())
                foggedStops_[seat].push_back(position);
        }
        if (last || !events.unfogged.empty())
            unfoggedStops_.push_back(position);
    }
}

const std::vector<int>& Timeline::stops(Vantage vantage) const
{
    return vantage.fogged ? foggedStops_[vantage.seat] : unfoggedStops_;
}

int Timeline::startOfRound(int round) const
{
    return rounds_.at(round - 1).position + 1;
}

Timeline::Scene Timeline::sceneAt(int position, Vantage vantage) const
{
    // The move that ends a round belongs to that round, though it leads to the next one's checkpoint.
    const auto next = std::ranges::lower_bound(rounds_, std::max(1, position), {}, &Checkpoint::position);
    const Checkpoint& start = *std::prev(next);
    const int end = next == rounds_.end() ? static_cast<int>(game_.moves().size()) : next->position;

    Game game = Game::fromPosition(start.state);
    const auto look = [&] {
        return vantage.fogged ? game.observe(vantage.seat) : game.observeAll(vantage.seat);
    };
    Scene scene{look(), {}};
    for (int made = start.position + 1; made <= end; ++made) {
        const Events events = *game.apply(game_.moves()[made - 1]);
        scene.round.push_back({made, vantage.fogged ? events.seenBy[vantage.seat] : events.unfogged});
        if (made == position)
            scene.view = look();
    }
    return scene;
}

} // namespace gridfire::war
