#include "war/record/body.h"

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

} // namespace gridfire::storage
