#include "../position.h"
#include "../random_play.h"
#include "support/suite.h"
#include "war/ai/plan.h"
#include "war/ai/self_play.h"
#include "war/rules/review.h"

#include <set>

namespace gridfire::war {

/// What helps a person to command, and to learn.
class AdviceTest : public QObject {
    Q_OBJECT

    static Volley volleyIn(const Game& game)
    {
        const Observation view = game.observe(*game.toMove());
        return planVolley(view, cellsOf(view.units), view.layout().cells());
    }

private slots:
    void itGangsUpOnWhatCanFallAndLeavesTheChoosyUnitFree()
    {
        State state = explored({"", "", ". . . T s", ". . t T t", ". . . T"});
        findAt(state.sides[kThem].units, at("E4"))->hp = 40;
        findAt(state.sides[kThem].units, at("E3"))->hp = 40;
        const Volley volley = volleyIn(Game::fromPosition(state));
        QCOMPARE(volley.size(), 2U);
        for (const AttackPreview& preview : volley)
            QVERIFY(preview.hits.front().kills());
    }

    void noUnitIsLostToReturnFire()
    {
        State state = explored({"", "", ". . . S t"});
        state.rules = kFirstFrontlineRules;
        QCOMPARE(volleyIn(Game::fromPosition(state)).size(), 1U);
        state.sides[kUs].units.front().hp = 45;
        QVERIFY(volleyIn(Game::fromPosition(state)).empty());
    }

    void whatIsShownIsWhatHappens()
    {
        for (const RuleSet rules : kRuleSetNames.values()) {
            const Game whole =
                selfPlay(setupFor(Seed{5}, rules), {Player::Officer, Player::Officer}, Seed{5}).game;
            Game game(whole.setup());
            int attacks = 0;
            for (const Move& move : whole.moves()) {
                Game fired = game;
                for (const AttackPreview& shown :
                     std::holds_alternative<Attack>(move) ? volleyIn(game) : Volley()) {
                    QVERIFY(previewOf(fired.observe(*game.toMove()), shown.attack) == shown);
                    QVERIFY(fired.apply(shown.attack));
                    ++attacks;
                }
                QVERIFY(game.apply(move));
            }
            QVERIFY(attacks > 20);
        }
    }

    void anImaginedTurnIsTheTurnPlayedWhenNothingNewIsSeen()
    {
        Game game = Game::fromPosition(explored({"", "", ". . T . . t", ". A . . . s"}));
        const Orders imagined = imagineTurn(Player::General, game.observe(kUs), Seed{1});
        QVERIFY(std::holds_alternative<Build>(imagined.front()) &&
                std::holds_alternative<Attack>(imagined.back()));
        while (game.toMove() == kUs)
            applyOrders(game, chooseOrders(Player::General, game.observe(kUs), Seed{1}));
        QVERIFY(imagined == Orders(game.moves().begin(), game.moves().end() - 1));
    }

    void turningPointsAreToldAsEachSideSawThem()
    {
        for (const RuleSet rules : kRuleSetNames.values()) {
            const Game game =
                selfPlay(setupFor(Seed{2}, rules), {Player::General, Player::Officer}, Seed{2}).game;
            const auto won = turningPointsOf(game.setup(), game.moves(), kUs);
            const auto lost = turningPointsOf(game.setup(), game.moves(), kThem);
            QCOMPARE(won.size(), kMostTurningPoints);
            QCOMPARE(lost.size(), kMostTurningPoints);
            for (std::size_t index = 0; index < won.size(); ++index) {
                QCOMPARE(won[index].position, lost[index].position);
                QVERIFY(won[index].kind != lost[index].kind);
                QVERIFY(won[index].round < game.round() - 2);
            }
        }
    }

    void turningPointsAreOfEitherSideAndNoTwoAreAlike()
    {
        using Kind = TurningPoint::Kind;
        for (const Seed seed : {Seed{1}, Seed{2}, Seed{3}, Seed{4}}) {
            const Game game =
                selfPlay(setupFor(seed, RuleSet::Frontline), {Player::Officer, Player::Officer}, seed).game;
            std::set<std::tuple<Kind, std::optional<UnitType>, int>> told;
            std::set<bool> gains;
            for (const TurningPoint& point : turningPointsOf(game.setup(), game.moves(), kUs)) {
                QVERIFY(told.emplace(point.kind, point.cause, point.units.sum()).second);
                gains.insert(point.kind == Kind::Kills || point.kind == Kind::VillagesWon ||
                             point.kind == Kind::EnemyBaseReached);
            }
            QCOMPARE(gains.size(), 2U);
        }
    }

    void aLossIsNotBlamedOnScoutingOrOneTypeUnlessThatIsTrue()
    {
        Setup setup{
            .extras = Extras::none(), .rules = kFirstFrontlineRules, .scenario = Scenario{.charted = true}};
        setup.map.ground[Terrain::Mountain] = cells("E4 F4");
        setup.scenario->sides = {{.units = {{UnitType::Tank, at("C5")}}},
                                 {.units = {{UnitType::Tank, at("G5")}, {UnitType::Artillery, at("H5")}}}};
        Game game(setup);
        QCOMPARE(enemiesSeen(game), cells("G5 H5"));
        play(game, "move C5 E3");
        QVERIFY(!enemiesSeen(game).contains(at("G5")));
        play(game, "end, move H5 H4, move H4 H3, end, end");
        play(game, "attack H3 E3 E2, move G5 F3, attack F3 E3");
        const TurningPoint point = turningPointsOf(setup, game.moves(), kUs).at(0);
        QVERIFY(point.kind == TurningPoint::Kind::Losses && !point.cause);
    }

    void onlyGunsThatCouldHaveBeenScoutedMakeAnAmbush()
    {
        const auto pointsAfter = [](std::vector<const char*> texts) {
            Setup setup;
            setup.extras = Extras::none();
            setup.rules.units[UnitType::Artillery] = {
                .cost = 50, .hp = 150, .attack = 200, .move = 8, .range = 4};
            setup.rules.units[UnitType::Tank].move = 8;
            texts.insert(texts.end(),
                         {"move I9 H7", "move H7 G7", "attack G7 F6 F6", "end", "surrender first"});
            std::vector<Move> moves(texts.size());
            std::ranges::transform(texts, moves.begin(),
                                   [](const char* text) { return parseMove(text).value(); });
            return turningPointsOf(setup, moves, kUs);
        };
        const std::vector<TurningPoint> expected{{.kind = TurningPoint::Kind::Ambush,
                                                  .round = 2,
                                                  .position = 9,
                                                  .units = countOf({UnitType::Tank}),
                                                  .cause = UnitType::Artillery}};
        QVERIFY(pointsAfter({"build tank B2", "end", "build artillery I9", "end", "move B2 F6", "end"}) ==
                expected);
        QVERIFY(pointsAfter({"build tank B2", "move B2 F6", "end", "build artillery I9"}).at(0).kind ==
                TurningPoint::Kind::Losses);
    }
};

GRIDFIRE_SUITE(AdviceTest)

} // namespace gridfire::war

#include "advice_test.moc"
