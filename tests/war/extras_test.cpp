#include "position.h"
#include "support/suite.h"
#include "war/rules/orders.h"

namespace gridfire::war {

class ExtrasTest : public QObject {
    Q_OBJECT

    static Game withExtras(State state, Extras extras)
    {
        state.extras = extras;
        return Game::fromPosition(state);
    }

    static constexpr Extras kWeatherAndEvents{false, true, true, false};

private slots:
    void upgradesAreNotCompoundedAndRoundDown()
    {
        State state = explored({". . A"});
        state.sides[kUs].resources = 300;
        state.sides[kUs].units.front().hp = 10;
        Game game = withExtras(state, {});
        play(game, "upgrade artillery armour");
        QCOMPARE(hpAt(game, "C1"), 47);
        QCOMPARE(game.observe(kUs).resources, 200);
        play(game, "upgrade artillery armour, build artillery A1");
        QCOMPARE(hpAt(game, "C1"), 85);
        QCOMPARE(hpAt(game, "A1"), 225);
        QCOMPARE(game.observe(kUs).resources, 0);
        QCOMPARE(refusalOf(game, "upgrade artillery armour"), Refusal::FullyUpgraded);
        QCOMPARE(refusalOf(game, "upgrade soldier weapons"), Refusal::NotEnoughResources);
        QCOMPARE(priceOf(game.observe(kUs), {UnitType::Tank, UpgradeKind::Weapons}), 60);
    }

    void extrasThatAreOffAreRefused()
    {
        QCOMPARE(refusalOf(gameOf({}), "upgrade soldier armour"), Refusal::ExtraOff);
        QCOMPARE(refusalOf(gameOf({}), "chance clear"), Refusal::NoChanceDue);
        QCOMPARE(refusalOf(Game({{}, {.weather = false}}), "chance rain"), Refusal::ExtraOff);
        QCOMPARE(refusalOf(Game({{}, {.events = false}}), "chance rain repairs"), Refusal::ExtraOff);
        QCOMPARE(refusalOf(Game(Setup{}), "end"), Refusal::ChanceDue);
    }

    void theForecastComesTrueForBothSides()
    {
        Game game = withExtras(explored({". . S s . s"}), kWeatherAndEvents);
        play(game, "end, end, chance fog");
        QCOMPARE(game.observe(kThem).forecast, Weather::Fog);
        QCOMPARE(enemiesSeen(game), cells("D1 F1"));
        play(game, "end, end, chance rain");
        QCOMPARE(game.observe(kThem).weather, Weather::Fog);
        QCOMPARE(enemiesSeen(game), cells("D1"));
    }

    void fogDoesNotHideAnAttacker()
    {
        State state = explored({". . S s . a"});
        state.weather = Weather::Fog;
        Game game = Game::fromPosition(state);
        play(game, "end, attack F1 C1 C1");
        QCOMPARE(enemiesSeen(game), cells("D1 F1"));
    }

    void reinforcementsArePaidOutIfThereIsNoRoom()
    {
        Game game = withExtras(explored({"S S", "S s"}), kWeatherAndEvents);
        play(game, "end, end, chance clear reinforcements");
        QCOMPARE(game.observe(kUs).units.size(), 3U);
        QCOMPARE(game.observe(kUs).resources, 130);
        QCOMPARE(hpAt(game, "I9"), 100);
        QCOMPARE(game.observe(kThem).resources, 100);
    }

    void suppliesAndRepairsGoToBothSides()
    {
        State state = explored({". S . t"});
        state.sides[kUs].units.front().hp = 90;
        state.sides[kThem].units.front().hp = 90;
        Game game = withExtras(state, kWeatherAndEvents);
        play(game, "end, end, chance clear supplies, end");
        QCOMPARE(game.observe(kUs).resources, 150);
        QCOMPARE(game.observe(kThem).resources, 150);
        play(game, "end, chance clear repairs");
        QCOMPARE(hpAt(game, "B1"), 100);
        QCOMPARE(hpAt(game, "D1"), 115);
    }

    void theCentrePaysForEachCellWhenTheRoundEnds()
    {
        const State state = explored({"", "", "", "", ". . . S S S", ". . . . s ."});
        Game game = withExtras(state, {false, false, false, true});
        QCOMPARE(game.observe(kUs).income, kStandardRules.income + 2 * kCentreIncome);
        play(game, "end");
        QCOMPARE(game.observe(kThem).resources, 100);
        play(game, "end");
        QCOMPARE(game.observe(kUs).resources, 120 + 2 * kCentreIncome);
        QCOMPARE(game.observe(kThem).resources, 100 + kCentreIncome);

        Game without = Game::fromPosition(state);
        play(without, "end, end");
        QCOMPARE(without.observe(kUs).resources, 120);
    }

    void luckComesAtItsStatedRates()
    {
        constexpr int kRounds = 8000;
        int rain = 0;
        int fog = 0;
        int events = 0;
        for (int round = 1; round <= kRounds; ++round) {
            const Chance chance = drawChance(Seed{7}, round, {});
            rain += chance.forecast == Weather::Rain ? 1 : 0;
            fog += chance.forecast == Weather::Fog ? 1 : 0;
            events += chance.event != RoundEvent::None ? 1 : 0;
            QCOMPARE(drawChance(Seed{7}, round, Extras::none()), Chance{});
        }
        QVERIFY(std::abs(rain - 1200) < 120);
        QVERIFY(std::abs(fog - 1200) < 120);
        QVERIFY(std::abs(events - 1000) < 120);
    }
};

GRIDFIRE_SUITE(ExtrasTest)

} // namespace gridfire::war

#include "extras_test.moc"
