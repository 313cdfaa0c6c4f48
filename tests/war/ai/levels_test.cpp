#include "../position.h"
#include "../random_play.h"
#include "support/suite.h"
#include "war/ai/destinations.h"
#include "war/ai/intel.h"
#include "war/ai/self_play.h"

#include <set>

namespace gridfire::war {

/// Whole games, but few: the rates themselves are the arena's to measure.
class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelBeatsTheOneTwoBelow()
    {
        for (const RuleSet rules : kRuleSetNames.values()) {
            for (const PerSeat<Player> players : {PerSeat<Player>{Player::Officer, Player::Recruit},
                                                  {Player::Major, Player::Sergeant},
                                                  {Player::Colonel, Player::Officer},
                                                  {Player::General, Player::Major}}) {
                const SelfPlay match = selfPlay(setupFor(Seed{1}, rules), players, Seed{1});
                QCOMPARE(match.game.outcome(), (Outcome{kUs, Ending::BaseDestroyed}));
                QCOMPARE(match.refusedOrders, 0);
            }
        }
    }

    void everyApproachComesUpAndHasItsOwnLane()
    {
        const Observation view = gameOf({"T S"}).observe(kUs);
        std::set<Approach> approaches;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Strategy strategy(view, Seed{seed});
            approaches.insert(strategy.approach());
            const auto keepsToTheMiddle = [&](const Unit& unit) {
                return strategy.offLane(unit, at("E5")) == 0;
            };
            QCOMPARE(keepsToTheMiddle(view.units[0]), strategy.approach() == Approach::Push);
            QCOMPARE(keepsToTheMiddle(view.units[1]), strategy.approach() != Approach::Flank);
        }
        QCOMPARE(approaches.size(), 3U);
    }

    void fromMajorUpTheSameMapIsNotPlayedTheSameWay()
    {
        for (const Player player : {Player::Major, Player::Colonel, Player::General}) {
            std::set<std::string> positions;
            for (std::uint64_t seed = 0; seed < 8; ++seed) {
                const Game game = selfPlay(setupFor(Seed{3}), {player, Player::Turtle}, Seed{seed}, {4}).game;
                positions.insert(drawPosition(game.observeAll(kUs)));
            }
            QVERIFY(positions.size() >= 5);
        }
    }

    void aDeniedTypeIsNeverBought()
    {
        for (const UnitType type : kUnitTypes) {
            const Terms terms{.roundCap = 10, .denied = {type, std::nullopt}};
            const Game game = selfPlay(setupFor(Seed{3}, RuleSet::Frontline),
                                       {Player::General, Player::Officer}, Seed{3}, terms)
                                  .game;
            for (const UnitType each : kUnitTypes)
                QCOMPARE(game.observe(kUs).tally.built[each] == 0, each == type);
        }
    }

    void aBeatenLevelResignsSoonerThanItFalls()
    {
        for (const RuleSet rules : kRuleSetNames.values()) {
            const PerSeat<Player> players{Player::General, Player::Officer};
            const SelfPlay whole = selfPlay(setupFor(Seed{2}, rules), players, Seed{2});
            const SelfPlay cut = selfPlay(setupFor(Seed{2}, rules), players, Seed{2}, {.resign = true});
            QCOMPARE(whole.offeredToSurrender, (PerSeat<bool>{false, true}));
            QCOMPARE(cut.game.outcome(), (Outcome{kUs, Ending::Surrender}));
            QVERIFY(cut.rounds < whole.rounds);
        }
    }

    void amongVillagesASideResignsOnlyWhenItSeesItselfOverrun()
    {
        const auto resignsBefore = [](std::string_view enemies) {
            State state = explored({"", "", enemies, ". S"}, kFrontlineRules);
            state.map.layout.villages = state.sides[kThem].villages = cells("E5 F6");
            state.sides[kUs].resources = 0;
            state.sides[kUs].tally.groundIncome[kThem] = 1000;
            return isHopeless(Game::fromPosition(state).observe(kUs));
        };
        QVERIFY(!resignsBefore(". . . t"));
        QVERIFY(resignsBefore(". . . t t t t"));
    }

    void noSideResignsWithTheEnemyBaseAboutToFall()
    {
        State state =
            explored({". . t t t t", ". . a a a a", "", "", "", "", "", "", "", ". . . . . . . . T"});
        state.round = 20;
        state.sides[kUs].resources = 0;
        state.sides[kUs].tally.lost[UnitType::Tank] = 15;
        QVERIFY(isHopeless(Game::fromPosition(state).observe(kUs)));
        state.sides[kThem].baseHp = 40;
        QVERIFY(!isHopeless(Game::fromPosition(state).observe(kUs)));
    }
};

GRIDFIRE_SUITE(LevelsTest)

} // namespace gridfire::war

#include "levels_test.moc"
