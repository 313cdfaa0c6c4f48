#include "storage/statistics/summary.h"

#include <algorithm>

namespace gridfire::storage {
namespace {

Verdict verdictFor(Seat person, Seat winner)
{
    return winner == person ? Verdict::Won : Verdict::Lost;
}

void addPlay(GameSummary& summary, const BattleshipBody& body, Seat person)
{
    summary.rules = body.rules;
    const auto game = battleOf(body);
    if (!game)
        return;
    const auto shotsOf = [&](Seat seat) { return static_cast<int>(game->hitMapOf(seat).shots().size()); };
    const auto winner = game->winner();
    if (winner) {
        summary.verdict = verdictFor(person, *winner);
        summary.surrendered = game->events().back().isSurrender();
    }
    if (summary.pair() != nullptr) {
        summary.length = winner ? shotsOf(*winner) : std::max(shotsOf(Seat::First), shotsOf(Seat::Second));
    } else {
        summary.length = shotsOf(person);
    }
    if (summary.againstComputer()) {
        summary.fleet = toFleet(body.fleets[person]).value();
        summary.enemyFleet = toFleet(body.fleets[opponentOf(person)]).value();
        for (const battleship::Shot& shot : game->hitMapOf(person).shots())
            summary.shots.push_back(shot.cell);
    }
    summary.personMoved = summary.length > 0 || winner;
}

void addPlay(GameSummary& summary, const WarBody& body, Seat person)
{
    summary.rules = variantOf(body.setup);
    war::Game game(body.setup);
    for (const war::Move& move : body.moves) {
        const auto mover = game.toMove();
        summary.personMoved =
            summary.personMoved || (mover && (mover == person || summary.pair() != nullptr));
        if (!game.apply(move))
            break;
    }
    summary.length = game.round();
    if (body.notes) {
        const bool earnest = summary.againstComputer() && !summary.header.assisted;
        summary.scenario = {body.notes->title, body.notes->mission,
                            earnest ? medalFor(*body.notes, game, person) : Medal::None};
    }
    if (const auto outcome = game.outcome()) {
        summary.verdict = verdictFor(person, outcome->winner);
        summary.surrendered = outcome->ending == war::Ending::Surrender;
    }
}

std::optional<Opponent> opponentIn(const Seats& seats)
{
    const Seat person = viewingSeat(seats);
    if (!isPerson(seats[person]))
        return std::nullopt;
    if (const auto names = namesOfPeople(seats))
        return *names;
    if (const auto remote = remoteSeat(seats))
        return Friend{nameOf(seats[*remote])};
    if (const auto level = skillOf<battleship::Level>(seats[opponentOf(person)]))
        return *level;
    return skillOf<war::Level>(seats[opponentOf(person)]);
}

} // namespace

std::vector<Opponent> levelsOf(GameKind kind)
{
    const auto all = [](const auto& levels) { return std::vector<Opponent>(levels.begin(), levels.end()); };
    return kind == GameKind::War ? all(war::kLevelNames.values()) : all(battleship::kLevelNames.values());
}

std::optional<GameSummary> summarise(const Record& record)
{
    return std::visit(
        [&](const auto& body) -> std::optional<GameSummary> {
            const Seat person = viewingSeat(record.seats);
            const auto opponent = opponentIn(record.seats);
            if (!opponent)
                return std::nullopt;
            GameSummary summary{.header = record.header, .opponent = *opponent, .moves = record.moveCount()};
            summary.header.seatSeeds = {};
            summary.header.luckSeed.reset();
            addPlay(summary, body, person);
            return summary;
        },
        record.body);
}

} // namespace gridfire::storage
