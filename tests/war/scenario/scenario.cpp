#include "war/scenario/scenario.h"

#include "common/text.h"
#include "war/record/body.h"
#include "war/rules/notation.h"

#include <stdexcept>

namespace gridfire::test {

std::string oneShotFromVictory()
{
    std::string moves = "build tank B2";
    for (const char* march : {"B2 E2", "E2 H2", "H2 J3", "J3 J6", "J6 J9"})
        moves.append(", move ").append(march).append(", end, end");
    for (int shots = 0; shots < 24; ++shots)
        moves += ", attack J9 J10, end, end";
    return moves;
}

storage::Record warScenario(std::string_view moves, const war::Map& map)
{
    storage::WarBody body{.setup = {map, war::Extras::none()}};
    war::Game game(body.setup);
    for (const std::string_view text : splitWords(moves, ",")) {
        if (const auto events = game.apply(war::parseMove(text).value()); !events)
            throw std::logic_error(std::string(text) + ": " + std::string(describe(events.error())));
    }
    body.moves = game.moves();
    return {storage::newHeader(Seed{1}), body, storage::personAgainst(war::Level::Recruit)};
}

storage::Record twoPeopleScenario(std::string_view moves)
{
    storage::Record record = warScenario(moves);
    record.seats = {storage::Person{"Anna"}, storage::Person{"Boris"}};
    return record;
}

std::string warMovesOf(const storage::Record& record)
{
    std::string text;
    for (const war::Move& move : record.body.as<storage::WarBody>().moves)
        text.append(text.empty() ? "" : ", ").append(toText(move));
    return text;
}

Cell warCell(std::string_view name)
{
    return parseCell(name).value();
}

} // namespace gridfire::test
