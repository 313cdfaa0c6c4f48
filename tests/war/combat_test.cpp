#include "position.h"
#include "support/suite.h"
#include "war/rules/combat.h"

#include <map>

namespace gridfire::war {

class CombatTest : public QObject {
    Q_OBJECT

private slots:
    void anAttackIsOnceATurnWithNoReturnFire()
    {
        Game game = gameOf({". T s", //
                            ". . s"});
        QCOMPARE(refusalOf(game, "attack B1 C2"), Refusal::OutOfRange);
        QCOMPARE(refusalOf(game, "attack B1 B2"), Refusal::NoTarget);
        QCOMPARE(refusalOf(game, "attack B1 A1"), Refusal::NoTarget);
        QCOMPARE(refusalOf(game, "attack B1 C1 C1"), Refusal::BadBlock);
        play(game, "attack B1 C1");
        QCOMPARE(hpAt(game, "C1"), 60);
        QCOMPARE(hpAt(game, "B1"), 200);
        QCOMPARE(refusalOf(game, "attack B1 C1"), Refusal::AlreadyAttacked);
    }

    void aUnitAtExactlyZeroIsRemoved()
    {
        Game game = gameOf({"A A . a"});
        play(game, "attack A1 D1 D1");
        QVERIFY(previewAttacks(game.observe(kUs), at("B1"), at("D1")).front().hits.front().kills());
        play(game, "attack B1 D1 D1");
        QVERIFY(game.state().sides[kThem].units.empty());
        QVERIFY(game.observe(kUs).ghosts.empty());
        QCOMPARE(game.observe(kUs).tally.destroyed[UnitType::Artillery], 1);
        QCOMPARE(game.observe(kThem).tally.lost[UnitType::Artillery], 1);
    }

    void aBaseAndTheUnitOnItAreBothHit()
    {
        State state = explored({"S t"});
        state.sides[kUs].baseHp = 80;
        Game game = Game::fromPosition(state);
        play(game, "end, attack B1 A1");
        QCOMPARE(hpAt(game, "A1"), 60);
        QCOMPARE(game.observe(kThem).baseHp[kUs], 40);
        play(game, "end, end, attack B1 A1");
        QCOMPARE(game.outcome(), (Outcome{kThem, Ending::BaseDestroyed}));
    }

    void artilleryNeedsRangeAndALineOfSight()
    {
        const Game game = gameOf({"A . . . s s", //
                                  "M . . . . .", //
                                  "s S . . . ."});
        QCOMPARE(targetsOf(game.observe(kUs), at("A1")), cells("E1"));
        QCOMPARE(refusalOf(game, "attack A1 F1 F1"), Refusal::OutOfRange);
        QCOMPARE(refusalOf(game, "attack A1 A3 A3"), Refusal::NoLineOfSight);
        QCOMPARE(refusalOf(game, "attack A1 E1"), Refusal::BadBlock);
        QCOMPARE(refusalOf(game, "attack A1 E1 F1"), Refusal::BadBlock);
        QCOMPARE(Game(game).apply(Attack{at("A1"), at("E1"), Block{{4, -1}}}).error(), Refusal::BadBlock);
    }

    void artilleryCannotFireOverUnexploredGround()
    {
        const Game game = Game::fromPosition(unexplored({". A . . . s S"}));
        QCOMPARE(refusalOf(game, "attack B1 F1 F1"), Refusal::NoLineOfSight);
    }

    void aShellHitsHiddenEnemiesUnreportedAndNoFriend()
    {
        State state = explored({"A . . s t", //
                                ". . S . s"});
        state.map.ground[Terrain::Forest] = cells("E1");
        Game game = Game::fromPosition(state);
        Game atFriend = game;
        play(atFriend, "attack A1 D1 C1");
        QCOMPARE(hpAt(atFriend, "C2"), 100);

        const Events events = play(game, "attack A1 D1 D1");
        QCOMPARE(hpAt(game, "E1"), 125);
        QCOMPARE(only<UnitHit>(events.seenBy[kUs]).size(), 2U);
        QCOMPARE(only<UnitHit>(events.seenBy[kThem]).size(), 3U);
    }

    void theBlockWithMostVisibleDamageComesFirst()
    {
        const Game game = gameOf({". . . . .", //
                                  "A . . s s", //
                                  ". . . . s"});
        const auto previews = previewAttacks(game.observe(kUs), at("A2"), at("D2"));
        QCOMPARE(previews.size(), 4U);
        QCOMPARE(previews[0].attack.block, Block{at("D2")});
        QCOMPARE(previews[1].attack.block, Block{at("D1")});
        QCOMPARE(blocksAround(at("J10"), {10, 10}), std::vector{Block{at("I9")}});
    }

    void thePreviewIsTheDamageDealt()
    {
        const std::map<UnitType, std::array<int, 3>> damage{{UnitType::Soldier, {15, 18, 21}},
                                                            {UnitType::Tank, {40, 48, 56}},
                                                            {UnitType::Artillery, {75, 90, 105}}};
        for (const UnitType attacker : {UnitType::Soldier, UnitType::Tank, UnitType::Artillery}) {
            for (const UnitType victim : {UnitType::Soldier, UnitType::Tank, UnitType::Artillery}) {
                for (int levels = 0; levels < 9; ++levels) {
                    State state = explored({});
                    state.sides[kUs].upgrades[attacker][UpgradeKind::Weapons] = levels % 3;
                    state.sides[kThem].upgrades[victim][UpgradeKind::Armour] = levels / 3;
                    state.raise(kUs, attacker, at("C3"));
                    state.raise(kThem, victim, at("D3"));
                    Game game = Game::fromPosition(state);
                    const AttackPreview preview =
                        previewAttacks(game.observe(kUs), at("C3"), at("D3")).front();
                    QVERIFY(game.apply(preview.attack).ok());
                    QCOMPARE(preview.hits.front().damage, damage.at(attacker)[levels % 3]);
                    QCOMPARE(preview.hits.front().hpLeft, hpAt(game, "D3"));
                }
            }
        }
    }

    void threatsOfAllVisibleEnemiesAreJoined()
    {
        State state = explored({". . S . s . . . . .", //
                                "M M . M M M M M M M", //
                                ". . . . . . . . . .", //
                                ". . a . . . . . . ."});
        const Observation view = Game::fromPosition(state).observe(kUs);
        const CellSet bySoldier = threatenedBy(view, *view.enemyAt(at("E1")));
        const CellSet byGun = threatenedBy(view, *view.enemyAt(at("C4")));
        QCOMPARE(bySoldier, cells("C1 D1 E1 F1 G1 H1"));
        QCOMPARE(byGun & cells("C1 H4 I4 F1"), cells("C1 H4"));
        QCOMPARE(threatenedCells(view), bySoldier | byGun);

        state.starter = kThem;
        state.forecast = Weather::Rain;
        const Observation beforeRain = Game::fromPosition(state).observe(kUs);
        QCOMPARE(threatenedBy(beforeRain, *view.enemyAt(at("E1"))), cells("C1 D1 E1 F1 G1"));
    }
};

GRIDFIRE_SUITE(CombatTest)

} // namespace gridfire::war

#include "combat_test.moc"
