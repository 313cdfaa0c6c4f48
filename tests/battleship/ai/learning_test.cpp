#include "battleship/ai/fleet_styles.h"
#include "battleship/ai/learning.h"
#include "positions.h"
#include "support/suite.h"

namespace gridfire::battleship {

class LearningTest : public QObject {
    Q_OBJECT

    const Rules rules_{{8, 8}, {4, 3, 2}, Contact::Touch};
    OddsCache cache_;

    std::vector<PastGame> uniformGames(int count) const
    {
        std::vector<PastGame> games;
        Random random(Seed{1}, "shots");
        for (int game = 0; game < count; ++game) {
            games.push_back({uniformFleet(rules_, game), rules_.board.cells()});
            random.shuffle(games.back().shots);
        }
        return games;
    }

private slots:
    void chanceTeachesNothing()
    {
        for (const int games : {0, 10}) {
            const Habits habits = learnHabits(rules_, uniformGames(games), cache_);
            QVERIFY(habits.styles && habits.ships.empty());
            QCOMPARE(noticedIn(habits), Noticed{});
        }
    }

    void aStyleIsNoticedSurvivesAWhimAndIsGivenUp()
    {
        const FleetMaker rim = fleetMakerFor(FleetStyle::Rim, rules_);
        Random random(Seed{1}, "fleets");
        std::vector<PastGame> games(6);
        for (PastGame& game : games)
            game.fleet = rim(random).value();
        QCOMPARE(noticedIn(learnHabits(rules_, games, cache_)).haunt, Haunt::Rim);
        games.insert(games.end() - 1, {parseFleet("C3h4 D5v3 F6h2").value()});
        QCOMPARE(noticedIn(learnHabits(rules_, games, cache_)).haunt, Haunt::Rim);
        for (const PastGame& game : uniformGames(5))
            games.push_back(game);
        QVERIFY(learnHabits(rules_, games, cache_).styles->of(Haunt::Rim) < 100);
    }

    void aLayoutIsKnownOnlyByAHabitThatWasLearned()
    {
        const Fleet same = uniformFleet(rules_, 100);
        const Habits habits = learnHabits(rules_, std::vector(5, PastGame{same}), cache_);
        QCOMPARE(habitBehind(same, rules_, habits, cache_), Haunt::Favourites);
        QVERIFY(!habitBehind(same, rules_, learnHabits(rules_, {}, cache_), cache_));
        const Fleet across = parseFleet("A7h5 A3h4 F1h3 G6h3 B5h2").value();
        const Habits once = learnHabits(classicRules(), std::vector{PastGame{across}}, cache_);
        QCOMPARE(habitBehind(across, classicRules(), once, cache_), Haunt::Across);
        const Habits none = learnHabits(rules_, uniformGames(10), cache_);
        int warnings = 0;
        for (int game = 10; game < 60; ++game) {
            for (const Habits& held : {habits, none})
                warnings += habitBehind(uniformFleet(rules_, game), rules_, held, cache_) ? 1 : 0;
        }
        QVERIFY2(warnings <= 2, qPrintable(QString::number(warnings)));
    }

    void gapsAreNoticed()
    {
        std::vector<PastGame> games(10);
        for (int number = 0; PastGame & game : games)
            game.fleet = uniformFleet({rules_.board, rules_.fleet, Contact::Apart}, ++number);
        QVERIFY(noticedIn(learnHabits(rules_, games, cache_)).gaps);
    }

    void aReusedFleetIsSunkAtOnce()
    {
        const Fleet fleet = parseFleet("A1h4 H5v3 C8h2").value();
        const Habits habits = learnHabits(rules_, std::vector<PastGame>(10, {fleet}), cache_);
        QCOMPARE(noticedIn(habits).haunt, Haunt::Favourites);
        OddsCache cache;
        QVERIFY(playOut(Level::Admiral, rules_, fleet, Seed{1}, cache, habits).shots().size() <= 11);
        // A change of habit is survived.
        QVERIFY(playOut(Level::Admiral, rules_, uniformFleet(rules_, 1), Seed{1}, cache, habits).allSunk());
    }

    void oldGamesAndOtherRulesAreLeftOut()
    {
        std::vector<PastGame> games(50, {parseFleet("A1h4 H5v3 C8h2").value()});
        for (const PastGame& game : uniformGames(kGamesRemembered))
            games.push_back(game);
        games.insert(games.end(), 50, {uniformFleet(classicRules(), 1), {{9, 9}}});
        QCOMPARE(learnHabits(rules_, games, cache_),
                 learnHabits(rules_, uniformGames(kGamesRemembered), cache_));
    }

    void shipsAreKeptFromTheFirstShots()
    {
        std::vector<PastGame> games = uniformGames(10);
        for (PastGame& game : games)
            game.shots = rules_.board.cells();
        const Habits habits = learnHabits(rules_, games, cache_);
        const auto shipsInTopRows = [&](const Habits& known) {
            std::ptrdiff_t ships = 0;
            for (int game = 0; game < 40; ++game) {
                ships += std::ranges::count_if(placeFleet(Level::Admiral, rules_, Seed(game), known).value(),
                                               [](const Ship& ship) { return ship.origin.y < 2; });
            }
            return ships;
        };
        QVERIFY(3 * shipsInTopRows(habits) < shipsInTopRows({}));
    }

    void habitsForAnotherBoardAreIgnored()
    {
        const Habits habits{Grid<int>({5, 5}, 7), Grid<int>({5, 5}, 7)};
        OddsCache cache;
        QCOMPARE(placeFleet(Level::Admiral, rules_, Seed{1}, habits),
                 placeFleet(Level::Admiral, rules_, Seed{1}));
        QCOMPARE(chooseShot(Level::Admiral, HitMap(rules_), Seed{1}, habits, cache),
                 chooseShot(Level::Admiral, HitMap(rules_), Seed{1}, {}, cache));
    }
};

GRIDFIRE_SUITE(LearningTest)

} // namespace gridfire::battleship

#include "learning_test.moc"
