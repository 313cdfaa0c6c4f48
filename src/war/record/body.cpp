#include "war/record/body.h"

#include "war/ai/self_play.h"

namespace gridfire::storage {

war::Game replay(const WarBody& body)
{
    war::Game game(body.setup);
    for (const war::Move& move : body.moves) {
        if (!game.apply(move))
            break;
    }
    return game;
}

const ScenarioNotes* scenarioNotesOf(const Record& record)
{
    const auto* body = record.body.find<WarBody>();
    return body != nullptr && body->notes ? &*body->notes : nullptr;
}

bool isDrawn(const war::Game& game, const Seats& seats)
{
    return betweenPrograms(seats) && !game.outcome() && game.round() > war::kArenaRoundCap;
}

} // namespace gridfire::storage
