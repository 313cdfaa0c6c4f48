#include "position.h"
#include "random_play.h"
#include "support/suite.h"
#include "war/rules/combat.h"

namespace gridfire::war {

class RandomPlayTest : public QObject {
    Q_OBJECT

    static constexpr int kGames = 10;
    static constexpr std::size_t kMoves = 600;

    static void checkSide(const Game& game, Seat seat)
    {
        const State& state = game.state();
        const Side& side = state.sides[seat];
        const CellSet standing = cellsOf(side.units);
        QVERIFY(side.resources >= 0 && side.baseHp >= 0 && side.baseHp <= state.rules.baseHp);
        QCOMPARE(standing.size(), std::ssize(side.units));
        QVERIFY(!standing.intersects(state.map.ground[Terrain::Mountain] |
                                     cellsOf(state.sides[opponentOf(seat)].units)));
        QVERIFY((standing - state.map.layout.cells()).empty() &&
                state.rules.hasRoomBeside(std::max(side.units.size(), std::size_t{1}) - 1));
        QVERIFY(!standing.contains(state.map.layout.bases[opponentOf(seat)]));
        for (const Unit& unit : side.units) {
            QVERIFY(unit.hp > 0 && unit.hp <= state.rules.statsOf(unit.type, side.upgrades).hp);
            QVERIFY(unit.stepsTaken <= state.rules.units[unit.type].move + (unit.leftRoad ? 0 : kRoadSteps));
        }
        const Observation view = game.observe(seat);
        const Observation truth = game.observeAll(seat);
        for (const Sighting& enemy : view.enemies)
            QVERIFY(truth.enemyAt(enemy.cell) != nullptr && *truth.enemyAt(enemy.cell) == enemy);
        QVERIFY(((cellsOf(truth.enemies) & standing.surrounded()) - cellsOf(view.enemies)).empty());
        CellSet taken = view.occupied();
        for (const Ghost& ghost : view.ghosts) {
            QVERIFY(!taken.contains(ghost.seen.cell));
            taken.insert(ghost.seen.cell);
        }
    }

    /// Follows the enemies from events alone, as an animation does.
    static void follow(const SeenEvents& events, Seat enemy, CellSet& shown)
    {
        for (const SeenEvent& event : events) {
            if (const auto* appeared = std::get_if<Appeared>(&event))
                shown.insert(appeared->unit.cell);
            if (const auto* vanished = std::get_if<Vanished>(&event))
                shown.erase(vanished->unit.cell);
            if (const auto* hit = std::get_if<UnitHit>(&event);
                hit && hit->seat == enemy && hit->unit.hp == 0)
                shown.erase(hit->unit.cell);
            if (const auto* step = std::get_if<Stepped>(&event); step && step->seat == enemy) {
                QVERIFY(shown.contains(step->from));
                shown = (shown - CellSet::of(step->from)) | CellSet::of(step->to);
            }
        }
    }

    static AttackPreview outcomeOf(const Attack& attack, const SeenEvents& seen, Seat attacker)
    {
        AttackPreview outcome{attack, {}, std::nullopt};
        for (const UnitHit& event : only<UnitHit>(seen)) {
            const Hit hit{event.unit.cell, event.unit.type, event.damage, event.unit.hp};
            if (event.seat == attacker)
                outcome.returnFire = hit;
            else
                outcome.hits.push_back(hit);
        }
        for (const BaseHit& event : only<BaseHit>(seen))
            outcome.hits.push_back({event.cell, std::nullopt, event.damage, event.hpLeft});
        return outcome;
    }

private slots:
    void legalPlayKeepsTheInvariants()
    {
        int unitsLost = 0;
        for (std::uint64_t number = 0; number < kGames; ++number) {
            Game game(anySetupFor(Seed{number}));
            PerSeat<CellSet> shown;
            while (!game.outcome() && game.moves().size() < kMoves && !QTest::currentTestFailed()) {
                const auto events = game.apply(randomMove(game, Seed{number}));
                QVERIFY(events.ok());
                for (const Seat seat : kSeats) {
                    checkSide(game, seat);
                    follow(events->seenBy[seat], opponentOf(seat), shown[seat]);
                    QCOMPARE(shown[seat], enemiesSeen(game, seat));
                }
            }
            unitsLost += game.observe(kUs).tally.lost[UnitType::Soldier];

            Game replayed(game.setup());
            for (const Move& move : game.moves())
                play(replayed, toText(move));
            QCOMPARE(replayed.state(), game.state());
        }
        QVERIFY(unitsLost > kGames);
    }

    void everyPreviewEqualsItsResult()
    {
        int answered = 0;
        for (std::uint64_t number = 0; number < kGames; ++number) {
            Game game(anySetupFor(Seed{number}));
            while (!game.outcome() && game.moves().size() < kMoves) {
                const Move move = randomMove(game, Seed{number});
                const Observation view = game.observe(game.toMove().value_or(kUs));
                const SeenEvents seen = game.apply(move)->seenBy[view.seat];
                if (const auto* attack = std::get_if<Attack>(&move)) {
                    const AttackPreview preview = previewOf(view, *attack);
                    QCOMPARE(outcomeOf(*attack, seen, view.seat), preview);
                    answered += preview.returnFire ? 1 : 0;
                }
            }
        }
        QVERIFY(answered > 20);
    }

    void exactlyTheListedOrdersAreAccepted_data()
    {
        QTest::addColumn<RuleSet>("rules");
        for (const RuleSet rules : kRuleSetNames.values())
            QTest::newRow(kRuleSetNames[rules].data()) << rules;
    }

    void exactlyTheListedOrdersAreAccepted()
    {
        QFETCH(RuleSet, rules);
        Game game(setupFor(Seed{1}, rules));
        Random random(Seed{1}, "wild orders");
        const auto anyCell = [&random] { return Cell{random.below(12) - 1, random.below(12) - 1}; };
        while (game.moves().size() < kMoves && !game.outcome()) {
            const Observation view = game.observe(game.toMove().value_or(kUs));
            const std::vector<Move> legal = legalOrders(view);
            const Cell from = view.units.empty() ? anyCell() : random.pick(view.units).cell;
            const Cell to = from + Cell{random.below(5) - 2, random.below(5) - 2};
            for (const Move& move :
                 {Move(March{from, to}), Move(Attack{from, to}), Move(Attack{from, to, Block{to}}),
                  Move(Build{UnitType::Soldier, anyCell()})}) {
                Game trial = game;
                const bool accepted = trial.apply(move).ok();
                QCOMPARE(accepted, std::find(legal.begin(), legal.end(), move) != legal.end());
                QVERIFY(accepted || trial.state() == game.state());
            }
            QVERIFY(game.apply(randomMove(game, Seed{1})).ok());
        }
    }
};

GRIDFIRE_SUITE(RandomPlayTest)

} // namespace gridfire::war

#include "random_play_test.moc"
