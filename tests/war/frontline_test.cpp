#include "position.h"
#include "support/suite.h"
#include "war/rules/combat.h"
#include "war/rules/orders.h"
#include "war/rules/paths.h"

namespace gridfire::war {

/// What every revision of Frontline has, with the first one's numbers.
class FrontlineTest : public QObject {
    Q_OBJECT

    static constexpr PerUnitType<UnitStats> kUnits = kFirstFrontlineRules.units;

    static State field(std::initializer_list<std::string_view> rows)
    {
        return explored(rows, kFirstFrontlineRules);
    }
    static Game frontline(std::initializer_list<std::string_view> rows)
    {
        return Game::fromPosition(field(rows));
    }

    /// Puts a forest under whatever stands on those cells.
    static State wooded(State state, std::string_view names)
    {
        state.map.ground[Terrain::Forest] |= cells(names);
        return state;
    }

    static State withVillage(State state, std::string_view name, std::optional<Seat> owner = {})
    {
        state.map.layout.villages.insert(at(name));
        if (owner)
            state.sides[*owner].villages.insert(at(name));
        return state;
    }

private slots:
    void unitsActInAnyOrderAndBuildingNeverEnds()
    {
        Game game = frontline({". . T t", ". . S ."});
        play(game, "attack C1 D1, move C2 D2, build soldier A2, attack D2 D1, move A2 A3");
        QCOMPARE(refusalOf(game, "move C1 B1"), Refusal::AlreadyAttacked);
        QCOMPARE(refusalOf(game, "move D2 E2"), Refusal::AlreadyAttacked);
    }

    void aUnitPassesFriendsButNotEnemies()
    {
        Game game = frontline({"M . . . .", "T S S . .", "s M . . .", ". . . . ."});
        QCOMPARE(refusalOf(game, "move A2 B2"), Refusal::Occupied);
        QCOMPARE(refusalOf(game, "move A2 A4"), Refusal::OutOfReach);
        const Events events = play(game, "move A2 D2");
        QCOMPARE(only<Stepped>(events.seenBy[kThem]),
                 (std::vector{Stepped{kUs, UnitType::Tank, at("A2"), at("D2")}}));
        QCOMPARE(game.observe(kUs).unitAt(at("D2"))->stepsTaken, 3);
    }

    void aHaltNeverLeavesTwoOnACell()
    {
        Game game = Game::fromPosition(unexplored({". T S . s", "M M M . ."}, kFirstFrontlineRules));
        play(game, "move B1 F1");
        QCOMPARE(cellsOf(game.observe(kUs).units), cells("C1 D1"));
    }

    void aTankSparesTheForestOfAFriendButIsSlowedByIt()
    {
        Game game = Game::fromPosition(wooded(field({"M T S . . .", "M M M M M M"}), "C1"));
        QCOMPARE(reachableCells(game.observe(kUs), at("B1")).size(), kUnits[UnitType::Tank].move - 2);
        play(game, "move B1 D1");
        QVERIFY(game.state().map.ground[Terrain::Forest].contains(at("C1")));
    }

    void artilleryMovesOrFires()
    {
        Game game = frontline({". A . . t"});
        Game moved = game;
        play(moved, "move B1 C1");
        QCOMPARE(refusalOf(moved, "attack C1 E1 E1"), Refusal::GunHasMoved);
        QVERIFY(targetsOf(moved.observe(kUs), at("C1")).empty());
        play(moved, "end, end, attack C1 E1 E1");
        play(game, "attack B1 E1 E1");
        QCOMPARE(refusalOf(game, "move B1 C1"), Refusal::AlreadyAttacked);
    }

    void artilleryCannotAimAtANeighbourButItsShellMayHitOne()
    {
        Game game = frontline({". A t t . . s s", ". . s"});
        QCOMPARE(targetsOf(game.observe(kUs), at("B1")), cells("D1 G1 C2"));
        QCOMPARE(refusalOf(game, "attack B1 C1 C1"), Refusal::TooClose);
        QCOMPARE(refusalOf(game, "attack B1 H1 H1"), Refusal::OutOfRange);
        play(game, "attack B1 D1 C1");
        QCOMPARE(hpAt(game, "C1"), kUnits[UnitType::Tank].hp - kUnits[UnitType::Artillery].attack);
        QCOMPARE(hpAt(game, "B1"), kUnits[UnitType::Artillery].hp);
    }

    void aGunThreatensOnlyFromWhereItStands()
    {
        const CellSet threatened = threatenedCells(frontline({". . . . . . . . a"}).observe(kUs));
        QCOMPARE(threatened & cells("C1 D1 G1 H1 J1"), cells("D1 G1"));
    }

    void aGunAlsoThreatensTheCellsAroundItsTargets()
    {
        const CellSet threatened = threatenedCells(frontline({". . . T . . . . a"}).observe(kUs));
        QCOMPARE(threatened & cells("B1 C1 C2 D2 C3"), cells("C1 C2 D2"));
    }

    void aSurvivorStrikesBackAtHalfStrengthEachTime()
    {
        Game game = frontline({". S t S", ". . . .", ". S a ."});
        play(game, "attack B1 C1, attack D1 C1, attack B3 C3");
        QCOMPARE(hpAt(game, "B1"), kUnits[UnitType::Soldier].hp - kUnits[UnitType::Tank].attack / 2);
        QCOMPARE(hpAt(game, "D1"), hpAt(game, "B1"));
        QCOMPARE(hpAt(game, "B3"), kUnits[UnitType::Soldier].hp);
        play(game, "end, attack C1 B1");
    }

    void theFallenDoNotStrikeBack()
    {
        for (const int spare : {0, 1}) {
            State state = field({". S t"});
            state.sides[kThem].units.front().hp = kUnits[UnitType::Soldier].attack + spare;
            Game game = Game::fromPosition(state);
            play(game, "attack B1 C1");
            QCOMPARE(hpAt(game, "B1"),
                     kUnits[UnitType::Soldier].hp - spare * kUnits[UnitType::Tank].attack / 2);
        }
    }

    void returnFireCanKill()
    {
        State state = field({". S t"});
        state.sides[kUs].units.front().hp = kUnits[UnitType::Tank].attack / 2;
        Game game = Game::fromPosition(state);
        QVERIFY(previewAttacks(game.observe(kUs), at("B1"), at("C1")).front().returnFire->kills());
        play(game, "attack B1 C1");
        QVERIFY(game.observe(kUs).units.empty());
        QCOMPARE(game.observe(kUs).tally.lost[UnitType::Soldier], 1);
        QCOMPARE(game.observe(kThem).tally.destroyed[UnitType::Soldier], 1);
    }

    void aForestSparesAQuarterOfAnyDamage()
    {
        Game game = Game::fromPosition(wooded(field({". S t . A"}), "B1 C1"));
        play(game, "attack B1 C1, attack E1 C1 C1");
        QCOMPARE(hpAt(game, "C1"), kUnits[UnitType::Tank].hp - kUnits[UnitType::Soldier].attack * 3 / 4 -
                                       kUnits[UnitType::Artillery].attack * 3 / 4);
        QCOMPARE(hpAt(game, "B1"), kUnits[UnitType::Soldier].hp - kUnits[UnitType::Tank].attack / 2 * 3 / 4);
    }

    void aGunThatFiresFromUnexploredForestShowsItsCover()
    {
        State state = wooded(unexplored({". . A . a"}, kFirstFrontlineRules), "E1");
        state.toMove = kThem;
        state.sides[kThem].knowledge.chart = {state.map.layout.cells(), state.map};
        state.sides[kUs].units.front().hp = kUnits[UnitType::Artillery].attack + 1;
        Game game = Game::fromPosition(state);
        QCOMPARE(game.observe(kUs).chart.at(at("E1")), std::nullopt);
        play(game, "attack E1 C1 C1, end");
        const Hit shown = previewAttacks(game.observe(kUs), at("C1"), at("E1")).front().hits.front();
        play(game, "attack C1 E1 E1");
        QCOMPARE(shown.damage, kUnits[UnitType::Artillery].attack * 3 / 4);
        QCOMPARE(hpAt(game, "E1"), shown.hpLeft);
    }

    void onlyASoldierThatEndsItsTurnThereTakesAVillage()
    {
        Game game = Game::fromPosition(
            withVillage(withVillage(withVillage(field({". S", ". T", ". S"}), "C1", kThem), "C2"), "C3"));
        play(game, "move B1 C1, move B2 C2, move B3 C3, move C3 D3");
        QVERIFY(game.observe(kUs).villages[kUs].empty());
        const Events events = play(game, "end");
        QCOMPARE(game.observe(kThem).villages, (PerSeat<CellSet>{cells("C1"), {}}));
        QCOMPARE(only<VillageTaken>(events.seenBy[kThem]),
                 (std::vector{VillageTaken{kUs, at("C1"), UnitType::Soldier}}));
    }

    void aVillagePaysAndHealsItsOwnerAlone()
    {
        State state = field({". . S . T", ". . . . .", ". . . . .", ". . t . ."});
        for (const std::string_view name : {"C1", "E1", "C4", "A6"})
            state = withVillage(state, name, kUs);
        state.sides[kUs].units[0].hp = 10;
        state.sides[kUs].units[1].hp = kUnits[UnitType::Tank].hp - 1;
        state.sides[kThem].units[0].hp = 10;
        Game game = Game::fromPosition(state);
        const Observation before = game.observe(kUs);
        QCOMPARE(before.income, kFirstFrontlineRules.income + 40);
        play(game, "end, end");
        QCOMPARE(game.observe(kUs).resources, before.resources + before.income);
        QCOMPARE(hpAt(game, "C1"), 10 + kFirstFrontlineRules.villageHealing);
        QCOMPARE(hpAt(game, "E1"), kUnits[UnitType::Tank].hp);
        QCOMPARE(hpAt(game, "C4"), 10);
    }

    void anArmyStopsAtTenEvenForReinforcements()
    {
        State state = field({"", "", "", "S S S S S S S S S"});
        state.extras.events = true;
        Game game = Game::fromPosition(state);
        play(game, "build soldier A2");
        QCOMPARE(refusalOf(game, "build soldier B1"), Refusal::ArmyFull);
        const Events events = play(game, "end, end, chance clear reinforcements");
        QCOMPARE(game.observe(kUs).units.size(), 10U);
        QCOMPARE(only<Paid>(events.seenBy[kUs]).front(),
                 (Paid{kUs, Payment::NoRoomForReinforcements, kUnits[UnitType::Soldier].cost}));
        QCOMPARE(game.observe(kThem).units.size(), 1U);
    }

    void theBlowThatFellsABaseIsNotAnswered()
    {
        State state = field({"T s"});
        state.toMove = kThem;
        state.sides[kUs].baseHp = kUnits[UnitType::Soldier].attack;
        Game game = Game::fromPosition(state);
        QVERIFY(!previewAttacks(game.observe(kThem), at("B1"), at("A1")).front().returnFire);
        play(game, "attack B1 A1");
        QCOMPARE(game.outcome()->winner, kThem);
        QCOMPARE(hpAt(game, "B1"), kUnits[UnitType::Soldier].hp);
    }

    void aNewGameHasSmallBasesNoCentreAndABonusForMovingSecond()
    {
        const Observation view = Game(setupOf({RuleSet::Frontline}, Seed{1}, kThem)).observe(kUs);
        QCOMPARE(view.baseHp, (PerSeat<int>{500, 500}));
        QCOMPARE(view.extras, Extras{.centre = false});
        QCOMPARE(view.resources, kFrontlineRules.startingResources + kFrontlineRules.secondTurnBonus);
    }

    void anAttackAndItsReturnFireCanBeUndone()
    {
        Game game = frontline({". S t"});
        const State before = game.state();
        play(game, "attack B1 C1");
        QVERIFY(game.undo());
        QCOMPARE(game.state(), before);
    }
};

GRIDFIRE_SUITE(FrontlineTest)

} // namespace gridfire::war

#include "frontline_test.moc"
