#include "../position.h"
#include "../random_play.h"
#include "support/suite.h"
#include "war/ai/intel.h"
#include "war/ai/player.h"

namespace gridfire::war {

class TacticsTest : public QObject {
    Q_OBJECT

    static void addEveryLevel()
    {
        QTest::addColumn<Player>("player");
        for (const Level level : kLevelNames.values())
            QTest::newRow(kLevelNames[level].data()) << playerOf(level);
    }

    static Game penniless(State state)
    {
        state.sides[kUs].resources = 0;
        return Game::fromPosition(state);
    }

    static void takeTurn(Game& game, Player player)
    {
        while (game.toMove() == kUs)
            QCOMPARE(applyOrders(game, chooseOrders(player, game.observe(kUs), Seed{})).refused,
                     std::nullopt);
    }

private slots:
    void theOfficerSavesUpForItsRatio()
    {
        Game game = gameOf({});
        while (game.observe(kUs).tally.built[UnitType::Tank] < 3) {
            takeTurn(game, Player::Officer);
            play(game, "end");
        }
        using enum UnitType;
        QCOMPARE(game.observe(kUs).tally.built, countOf({Soldier, Soldier, Tank, Tank, Tank, Artillery}));
    }

    void withNoBaseToAimAtNewUnitsAppearOnTheEnemysSide()
    {
        for (const auto& [enemy, site] : {std::pair("H4", "E4"), std::pair("D8", "D5")}) {
            Setup setup{
                {.layout = Layout::cornerToCorner({8, 8})}, Extras::none(), kUs, kFrontlineRules, Scenario()};
            setup.map.layout.bases[kUs] = at("D4");
            setup.map.layout.baseless[kThem] = true;
            setup.scenario->charted = true;
            setup.scenario->sides = {{.resources = 100}, {.units = {{UnitType::Soldier, at(enemy)}}}};
            const Move first = chooseOrders(Player::Officer, Game(setup).observe(kUs), Seed{}).at(0);
            QVERIFY(manhattanDistance(std::get<Build>(first).cell, at(enemy)) <=
                    manhattanDistance(at(site), at(enemy)));
        }
    }

    void theOfficerShootsTheCostliestThenTheNearest()
    {
        Game game = penniless(explored({". . . . . . t", //
                                        ". . . . . . .", //
                                        ". . . s A . .", //
                                        ". . . . . . .", //
                                        ". . . . t . ."}));
        takeTurn(game, Player::Officer);
        QCOMPARE(hpAt(game, "E5"), 125);
    }

    void theGeneralDefendsABaseThatWouldFall()
    {
        State state = explored({". s . . . .", //
                                ". . . T a ."});
        findAt(state.sides[kThem].units, at("B1"))->hp = 40;
        findAt(state.sides[kThem].units, at("E2"))->hp = 40;
        state.map.ground[Terrain::Mountain] = cells("C2 D3 E3 F2 E1");
        state.sides[kUs].knowledge.chart.known = state.map;

        Game safe = penniless(state);
        takeTurn(safe, Player::General);
        QCOMPARE(hpAt(safe, "E2"), 0);

        state.sides[kUs].baseHp = 15;
        Game falling = penniless(state);
        takeTurn(falling, Player::General);
        QCOMPARE(hpAt(falling, "B1"), 0);
    }

    void theGeneralFocusesItsFire()
    {
        Game game = penniless(explored({". . . . . . . .", //
                                        ". . . A . . a .", //
                                        ". . . A . . . .", //
                                        ". . . . . a . ."}));
        takeTurn(game, Player::General);
        QCOMPARE(game.state().sides[kThem].units.size(), 1U);
    }

    void theGeneralTakesAWinOverAKill()
    {
        State state = explored({"", "", "", "", "", "", "", ". . . . . . . a T ."});
        state.sides[kThem].units.front().hp = 10;
        state.sides[kThem].baseHp = 40;
        Game game = penniless(state);
        takeTurn(game, Player::General);
        QCOMPARE(game.outcome(), (Outcome{kUs, Ending::BaseDestroyed}));
    }

    void theGeneralKeepsClearOfAGunItRemembers()
    {
        State state = explored({". . . . . . . . . .", //
                                ". . S . . . . . . .", //
                                ". . . . . . . . . .", //
                                ". . . . . . . . . ."});
        Game unaware = penniless(state);
        takeTurn(unaware, Player::General);

        const Cell lair = at("G5");
        state.map.ground[Terrain::Forest].insert(lair);
        const Unit gun = state.raise(kThem, UnitType::Artillery, lair);
        state.sides[kUs].knowledge.contacts = {
            {gun.id, {state.sightingOf(kThem, gun), 1}, Contact::Status::Ghost}};
        Game wary = penniless(state);
        takeTurn(wary, Player::General);

        const auto inDanger = [lair](const Game& game) {
            return manhattanDistance(game.observe(kUs).units.front().cell, lair) <= 5;
        };
        QVERIFY(inDanger(unaware));
        QVERIFY(!inDanger(wary));
    }

    void theGeneralAloneAllowsForEnemiesItHasNotSeen()
    {
        State state = unexplored({"", "", ". . . S"});
        const auto guesses = [&state](Player player) {
            const Weights weights = std::get<Weights>(playStyleOf(player, kStandardRules));
            return gatherIntel(Game::fromPosition(state).observe(kUs), weights, Seed{}).foes.size();
        };
        state.round = 8;
        QVERIFY(guesses(Player::General) > 0);
        QCOMPARE(guesses(Player::Colonel), 0U);
        // All that the enemy could have bought is accounted for.
        state.sides[kUs].tally.destroyed[UnitType::Tank] = 8;
        QCOMPARE(guesses(Player::General), 0U);
    }

    void fromMajorUpALevelTurnsBackForItsBase()
    {
        for (const Player player : {Player::Officer, Player::Major, Player::Colonel, Player::General}) {
            Game game = penniless(explored({". s", "", "", ". . . . T"}));
            takeTurn(game, player);
            const bool turnedBack = manhattanDistance(game.observe(kUs).units.front().cell, at("B1")) < 6;
            QCOMPARE(turnedBack, player != Player::Officer);
        }
    }

    void noLevelAttacksIntoReturnFireThatWouldKillForNothing_data() { addEveryLevel(); }
    void noLevelAttacksIntoReturnFireThatWouldKillForNothing()
    {
        QFETCH(Player, player);
        State state = explored({"", "", "", ". . . S t"}, kFrontlineRules);
        state.sides[kUs].units.front().hp = 45;
        Game game = penniless(state);
        takeTurn(game, player);
        QCOMPARE(game.observe(kUs).units.size(), 1U);
    }

    void everyLevelTakesAVillageWithinReach_data() { addEveryLevel(); }
    void everyLevelTakesAVillageWithinReach()
    {
        QFETCH(Player, player);
        State state = explored({"", "", "", ". . . S"}, kFrontlineRules);
        state.map.layout.villages = cells("B4");
        Game game = penniless(state);
        takeTurn(game, player);
        QCOMPARE(game.observe(kUs).villages[kUs], cells("B4"));
    }

    void noLevelStallsBehindAMountain_data() { addEveryLevel(); }
    void noLevelStallsBehindAMountain()
    {
        QFETCH(Player, player);
        State state = unexplored({". . . . . . .", //
                                  ". . . . . . .", //
                                  ". . . . . M .", //
                                  ". . . . . M .", //
                                  ". . . . T M .", //
                                  ". . M M M M ."});
        Game game = penniless(state);
        const auto tank = [&game] { return game.observe(kUs).units.front().cell; };
        while (manhattanDistance(tank(), at("E5")) < 6 && game.round() < 15) {
            takeTurn(game, player);
            play(game, "end");
        }
        QVERIFY(game.round() < 15);
    }

    void noLevelBlocksItsBaseOrShuffles_data() { addEveryLevel(); }
    void noLevelBlocksItsBaseOrShuffles()
    {
        QFETCH(Player, player);
        for (std::uint64_t number = 0; number < 2; ++number) {
            Game game({generateMap(Seed{number}), Extras::none(), kUs});
            int marches = 0;
            int returns = 0;
            std::vector<Unit> twoTurnsAgo;
            std::vector<Unit> lastTurn;
            while (!game.outcome() && game.round() < 50) {
                takeTurn(game, player);
                const Observation view = game.observe(kUs);
                QVERIFY(!freeBuildCells(view).empty());
                // Unopposed, nobody dies, so a unit keeps its place in the list.
                for (std::size_t index = 0; index < twoTurnsAgo.size(); ++index) {
                    const bool marched = view.units[index].cell != lastTurn[index].cell;
                    marches += marched ? 1 : 0;
                    returns += marched && view.units[index].cell == twoTurnsAgo[index].cell ? 1 : 0;
                }
                twoTurnsAgo = std::exchange(lastTurn, view.units);
                if (!game.outcome())
                    play(game, "end");
            }
            QVERIFY(game.outcome().has_value());
            QVERIFY2(returns * 20 <= marches, qPrintable(QString("%1 of %2").arg(returns).arg(marches)));
        }
    }
};

GRIDFIRE_SUITE(TacticsTest)

} // namespace gridfire::war

#include "tactics_test.moc"
