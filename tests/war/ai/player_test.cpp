#include "../position.h"
#include "../random_play.h"
#include "support/suite.h"
#include "war/ai/player.h"
#include "war/ai/self_play.h"

namespace gridfire::war {

class PlayerTest : public QObject {
    Q_OBJECT

    static void addEveryPlayer()
    {
        QTest::addColumn<Player>("player");
        QTest::addColumn<RuleSet>("rules");
        for (const RuleSet rules : kRuleSetNames.values()) {
            for (const Player player : kPlayerNames.values())
                QTest::addRow("%s, %s", kPlayerNames[player].data(), kRuleSetNames[rules].data())
                    << player << rules;
        }
    }

    /// Makes the next chance move, or the next batch of orders.
    static void advance(Game& game, Player player, Seed seed)
    {
        if (game.awaitsChance()) {
            QVERIFY(game.apply(drawChance(seed, game.round(), game.setup().extras)).ok());
            return;
        }
        const Orders orders = chooseOrders(player, game.observe(*game.toMove()), seed);
        QVERIFY(!orders.empty());
        QCOMPARE(applyOrders(game, orders).refused, std::nullopt);
    }

    static bool goesOn(const Game& game, int lastRound)
    {
        return !game.outcome() && game.round() <= lastRound && !QTest::currentTestFailed();
    }

private slots:
    void whatIsHiddenChangesNoOrder_data() { addEveryPlayer(); }
    void whatIsHiddenChangesNoOrder()
    {
        QFETCH(Player, player);
        QFETCH(RuleSet, rules);
        const Seed seed{1};
        Game game(setupFor(seed, rules));
        Random random(seed, "twins");
        while (goesOn(game, 10)) {
            if (const std::optional<Seat> seat = game.toMove()) {
                const Game twin = Game::fromPosition(withOtherSecrets(game.state(), *seat, random));
                QCOMPARE(chooseOrders(player, twin.observe(*seat), seed),
                         chooseOrders(player, game.observe(*seat), seed));
            }
            advance(game, player, seed);
        }
    }

    void aResumedGameEqualsAnUnbrokenOne_data() { addEveryPlayer(); }
    void aResumedGameEqualsAnUnbrokenOne()
    {
        QFETCH(Player, player);
        QFETCH(RuleSet, rules);
        constexpr int kRounds = 7;
        const Seed seed{2};
        Game game(setupFor(seed, rules));
        while (goesOn(game, kRounds)) {
            advance(game, player, seed);
            Game resumed(game.setup());
            for (const Move& move : game.moves())
                play(resumed, toText(move));
            game = resumed;
        }
        QCOMPARE(game.moves(), selfPlay(game.setup(), {player, player}, seed, {kRounds}).game.moves());
    }

    void ordersAreLegalInAnyPosition_data() { addEveryPlayer(); }
    void ordersAreLegalInAnyPosition()
    {
        QFETCH(Player, player);
        QFETCH(RuleSet, rules);
        // Each player gets another shape of map.
        const Seed seed{2 * static_cast<std::uint64_t>(player) + static_cast<std::uint64_t>(rules)};
        Game game(anySetupFor(seed));
        while (goesOn(game, 24)) {
            if (game.round() % 4 == 0)
                advance(game, player, seed);
            else
                QVERIFY(game.apply(randomMove(game, seed)).ok());
        }
    }

    void aHalfTurnKeepsEveryLegalOrder()
    {
        const Seed seed{9};
        Game game(anySetupFor(seed));
        while (goesOn(game, 10)) {
            const Observation view = game.observe(kThem);
            const Observation turned = withSidesSwapped(view);
            QCOMPARE(withSidesSwapped(turned), view);
            QCOMPARE(legalOrders(turned).size(), legalOrders(view).size());
            for (const Move& order : legalOrders(view))
                QCOMPARE(whyIllegal(turned, withSidesSwapped(order, view.layout())), std::nullopt);
            advance(game, Player::General, seed);
        }
    }

    void thereAreNoOrdersOutOfTurnOrAfterAStop()
    {
        const Game game = gameOf({"T . s"});
        QVERIFY(chooseOrders(Player::General, game.observe(kThem), Seed{}).empty());
        std::stop_source source;
        source.request_stop();
        QVERIFY(chooseOrders(Player::General, game.observe(kUs), Seed{}, source.get_token()).empty());
    }

    void aBatchStopsAtTheFirstNews()
    {
        Game game = Game::fromPosition(unexplored({". . T . . s"}));
        applyOrders(game, {March{at("C1"), at("D1")}, March{at("D1"), at("E1")}, EndTurn{}});
        QCOMPARE(game.moves().size(), 2U);
        QCOMPARE(game.toMove(), kUs);
    }

    void anIllegalOrderIsReportedAndCostsTheTurn()
    {
        Game game = gameOf({});
        QCOMPARE(applyOrders(game, {March{at("C1"), at("D1")}}).refused, Refusal::NoUnit);
        QCOMPARE(game.toMove(), kThem);
    }

    void aMatchStopsAtItsCapAndTimesEveryTurn()
    {
        PerSeat<int> turns;
        const SelfPlay match = selfPlay(
            setupFor(Seed{1}), {Player::Turtle, Player::Turtle}, Seed{1},
            {.roundCap = 5, .onTurn = [&turns](Seat seat, std::chrono::nanoseconds) { ++turns[seat]; }});
        QVERIFY(!match.game.outcome());
        QCOMPARE(match.rounds, 5);
        QCOMPARE(turns, (PerSeat<int>{5, 5}));
    }
};

GRIDFIRE_SUITE(PlayerTest)

} // namespace gridfire::war

#include "player_test.moc"
