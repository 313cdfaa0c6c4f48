#include "record/record.h"

#include <QRandomGenerator>

#include <algorithm>

namespace gridfire::storage {
namespace {

template <class Move>
bool startsWith(const std::vector<Move>& moves, const std::vector<Move>& opening)
{
    return std::ranges::mismatch(opening, moves).in1 == opening.end();
}

bool bodyContinues(const BattleshipBody& later, const BattleshipBody& earlier)
{
    if (later.rules != earlier.rules)
        return false;
    // A remote fleet becomes known ship by ship.
    const auto keepsShips = [&](Seat seat) {
        return std::ranges::equal(earlier.fleets[seat], later.fleets[seat],
                                  [](const auto& was, const auto& is) { return !was || was == is; });
    };
    return !earlier.battleBegun || (later.battleBegun && std::ranges::all_of(kSeats, keepsShips) &&
                                    startsWith(later.moves, earlier.moves));
}

bool bodyContinues(const WarBody& later, const WarBody& earlier)
{
    return later.setup == earlier.setup && startsWith(later.moves, earlier.moves);
}

/// Spares most saves a replay of the whole game.
bool canEndAWar(const war::Move& move)
{
    return std::holds_alternative<war::Attack>(move) || std::holds_alternative<war::Surrender>(move);
}

} // namespace

Header newHeader(Seed seed)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    return {QUuid::createUuid(), now, now, seed};
}

Seed newSeed()
{
    return Seed{QRandomGenerator::system()->generate64()};
}

int Record::moveCount() const
{
    return std::visit([](const auto& game) { return static_cast<int>(game.moves.size()); }, body);
}

Seed seedOf(const Record& record, Seat seat)
{
    const Header& header = record.header;
    if (const auto own = header.seatSeeds[seat])
        return *own;
    if (isComputer(record.seats[seat]))
        return header.seed;
    return Random(header.seed, "person", seat == viewingSeat(record.seats) ? 0 : 1).nextSeed();
}

bool isOver(const Record& record)
{
    if (const auto* body = std::get_if<WarBody>(&record.body))
        return !body->moves.empty() && (body->setup.scenario || canEndAWar(body->moves.back())) &&
               replay(*body).outcome();
    const auto battle = battleOf(std::get<BattleshipBody>(record.body));
    return battle && battle->over();
}

bool isClosed(const Record& record)
{
    return record.network ? record.network->closed : isOver(record);
}

bool canResume(const Record& record)
{
    return !isClosed(record) &&
           (!record.network || (record.network->seating && record.network->exchange.begun));
}

Record withoutSeating(Record record)
{
    if (record.network) {
        record.network->seating.reset();
        record.network->exchange = {};
    }
    return record;
}

bool hasMoves(const Record& record)
{
    const auto* body = std::get_if<WarBody>(&record.body);
    const auto bySide = [](const war::Move& move) { return !std::holds_alternative<war::Chance>(move); };
    return body != nullptr ? std::ranges::any_of(body->moves, bySide) : record.moveCount() > 0;
}

Record withoutUndoable(Record record)
{
    if (auto* body = std::get_if<WarBody>(&record.body)) {
        war::Game game = replay(*body);
        while (game.canUndo())
            game.undo();
        body->moves = game.moves();
    }
    return record;
}

const ScenarioNotes* scenarioNotesOf(const Record& record)
{
    const auto* body = std::get_if<WarBody>(&record.body);
    return body != nullptr && body->notes ? &*body->notes : nullptr;
}

bool continues(const Record& later, const Record& earlier)
{
    if (later.header.id != earlier.header.id || later.kind() != earlier.kind())
        return false;
    return std::visit(
        [&]<class Body>(const Body& body) { return bodyContinues(body, std::get<Body>(earlier.body)); },
        later.body);
}

} // namespace gridfire::storage
