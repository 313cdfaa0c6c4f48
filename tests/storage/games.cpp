#include "games.h"

#include "battleship/ai/placement.h"
#include "battleship/record/body.h"
#include "support/battleship_record.h"
#include "war/ai/self_play.h"
#include "war/record/body.h"
#include "war/rules/variant.h"

#include <QDir>
#include <QFile>

namespace gridfire::storage {
namespace {

Header randomHeader(Random& random)
{
    Header header = newHeader(random.nextSeed());
    header.started = header.started.addMSecs(-random.below(1'000'000'000));
    header.assisted = random.below(2) == 0;
    return header;
}

template <class Level, std::size_t Count>
Seats randomSeats(const Names<Level, Count>& levels, Random& random)
{
    Seats seats;
    seats[random.pick(kSeats)] = Computer{random.pick(levels.values())};
    return seats;
}

battleship::Rules randomRules(Random& random)
{
    battleship::Rules rules{{6 + random.below(15), 6 + random.below(15)},
                            {},
                            random.pick(battleship::kContactNames.values()),
                            random.pick(battleship::kTurnRuleNames.values())};
    for (int ships = 1 + random.below(3); ships > 0; --ships)
        rules.fleet.push_back(1 + random.below(5));
    return rules;
}

void shootAtRandom(BattleshipBody& body, Random& random)
{
    battleship::Game game = replay(body).value();
    for (int left = random.below(2 * body.rules.board.area()); left > 0 && !game.over(); --left) {
        auto open = game.hitMapOf(game.toMove()).cellsMarked(battleship::Mark::Unknown);
        random.shuffle(open);
        open.resize(game.volleySize(game.toMove()));
        const auto move = random.below(500) == 0 ? battleship::Move::surrender(random.pick(kSeats))
                                                 : battleship::Move{game.toMove(), open};
        if (game.apply(move))
            body.moves.push_back(move);
    }
}

Record oneShipDuel(const std::vector<Cell>& person, const std::vector<Cell>& computer)
{
    BattleshipBody body{.rules = {{5, 5}, {2}, battleship::Contact::Touch, battleship::TurnRule::Alternate},
                        .fleets = {{battleship::parseShip("A1h2")}, {battleship::parseShip("A5h2")}},
                        .battleBegun = true};
    for (std::size_t turn = 0; turn < person.size(); ++turn) {
        body.moves.push_back(battleship::Move::fire(Seat::First, person[turn]));
        if (turn < computer.size())
            body.moves.push_back(battleship::Move::fire(Seat::Second, computer[turn]));
    }
    return {newHeader(Seed{1}), body, personAgainst(battleship::Level::Sailor)};
}

/// Cells from A2 on, where neither seat has a ship.
std::vector<Cell> openWater(int count)
{
    const std::vector<Cell> cells = BoardSize{5, 5}.cells();
    return {cells.begin() + 5, cells.begin() + 5 + count};
}

} // namespace

Record randomBattleship(std::uint64_t seed)
{
    Random random(Seed{seed}, "record");
    const Seats seats = randomSeats(battleship::kLevelNames, random);
    BattleshipBody body{.rules = randomRules(random),
                        .starter = random.pick(kSeats),
                        .battleBegun = random.below(4) != 0,
                        .salt = newSalt(),
                        .aiRevision = random.below(9),
                        .seedGiven = random.below(2) == 0};
    for (const Seat seat : kSeats)
        body.fleets[seat] = battleship::toDraft(randomFleet(body.rules, random).value());
    for (Grid<int>* weights : {&body.habits.ships, &body.habits.shots}) {
        if (random.below(2) == 0)
            *weights = Grid<int>(body.rules.board);
        for (int& weight : *weights)
            weight = 1 + random.below(battleship::Habits::kMaxWeight);
    }
    if (random.below(2) == 0) {
        body.habits.styles = {.spaced = 1 + random.below(battleship::StyleShares::kWhole - 1)};
        for (int& share : body.habits.styles->haunts)
            share = 1 + random.below(battleship::StyleShares::kWhole - 1);
    }
    for (int notes = random.below(4); notes > 0; --notes)
        body.notes[viewingSeat(seats)][random.pick(body.rules.board.cells())] =
            random.pick(battleship::kNoteNames.values());
    if (body.battleBegun)
        shootAtRandom(body, random);
    else if (random.below(2) == 0)
        body.fleets.first[random.below(body.rules.shipCount())].reset();
    return {randomHeader(random), body, seats};
}

Record randomWar(std::uint64_t seed, int roundCap)
{
    Random random(Seed{seed}, "record");
    const auto toss = [&] { return random.below(2) == 0; };
    const war::Setup setup{
        war::generateMap(Seed{seed}), {toss(), toss(), toss(), toss()}, random.pick(kSeats)};
    const auto match = selfPlay(setup, {war::Player::Officer, war::Player::Recruit}, Seed{seed}, {roundCap});
    const Seats seats = randomSeats(war::kLevelNames, random);
    WarBody body{setup, match.game.moves()};
    for (int orders = random.below(3); orders > 0; --orders)
        body.standingOrders[viewingSeat(seats)][war::UnitId{random.below(9)}] = {
            {random.below(10), random.below(10)}};
    return {randomHeader(random), body, seats};
}

Record quickWin(int misses)
{
    std::vector<Cell> shots = openWater(misses);
    shots.insert(shots.end(), {{0, 4}, {1, 4}});
    return oneShipDuel(shots, openWater(misses + 1));
}

Record quickLoss()
{
    return oneShipDuel(openWater(2), {{0, 0}, {1, 0}});
}

Record cutTo(Record record, int moves)
{
    if (record.kind() == kWar)
        record.body.as<WarBody>().moves.resize(moves);
    else
        record.body.as<BattleshipBody>().moves.resize(moves);
    return record;
}

QString samplePath(const QString& name)
{
    return GRIDFIRE_SOURCE_DIR "/tests/storage/samples/" + name + ".gridfire";
}

QByteArray fileBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void putFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!QFileInfo(path).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace gridfire::storage
