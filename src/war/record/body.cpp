#include "war/record/body.h"

#include "war/ai/self_play.h"

namespace gridfire::storage {

QString languageShown(const Texts& texts, const QString& language)
{
    if (texts.contains(language))
        return language;
    return texts.empty() || texts.contains("en") ? "en" : texts.begin()->first;
}

QString textIn(const Texts& texts, const QString& language)
{
    return texts.empty() ? QString() : texts.at(languageShown(texts, language));
}

Medal medalFor(const ScenarioNotes& notes, const war::Game& game, Seat seat)
{
    if (!game.outcome() || game.outcome()->winner != seat)
        return Medal::None;

    const int losses = game.state().sides[seat].tally.unitsLost();
    const auto meets = [&](const std::optional<Par>& par) {
        return par && game.round() <= par->rounds.value_or(game.round()) &&
               losses <= par->losses.value_or(losses);
    };
    return meets(notes.gold) ? Medal::Gold : meets(notes.silver) ? Medal::Silver : Medal::Bronze;
}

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
    const WarBody* body = record.kind() == kWar ? &record.body.as<WarBody>() : nullptr;
    return body != nullptr && body->notes ? &*body->notes : nullptr;
}

bool isDrawn(const war::Game& game, const Seats& seats)
{
    return betweenPrograms(seats) && !game.outcome() && game.round() > war::kArenaRoundCap;
}

} // namespace gridfire::storage
