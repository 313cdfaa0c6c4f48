#include "battleship/rules/battle.h"
#include "common/text.h"
#include "support/battleship_game.h"
#include "support/suite.h"

namespace gridfire::battleship {

class SalvoTest : public QObject {
    Q_OBJECT

    // Both sides:  # # . . .
    //              . . . . .
    //              . . . # .
    //              . . . . .
    //              # . . . .
    static Game smallGame()
    {
        const Fleet fleet = *parseFleet("A1h2 D3h1 A5h1");
        return Game({{{5, 5}, {2, 1, 1}, Contact::Apart, TurnRule::Salvo}, Seat::First, {fleet, fleet}});
    }

    static Result<Event, Refusal> fire(Game& game, std::string_view cells)
    {
        Move move{game.toMove(), {}};
        for (const std::string_view cell : splitWords(cells))
            move.targets.push_back(parseCell(cell).value());
        return game.apply(move);
    }

    static std::vector<Answer> answers(Game& game, std::string_view cells)
    {
        const Event event = *fire(game, cells);
        std::vector<Answer> told(event.shots.size());
        std::ranges::transform(event.shots, told.begin(), &Shot::answer);
        return told;
    }

private slots:
    void aVolleyHasAShotForEachShipAfloatAndEndsTheTurn()
    {
        Game game = smallGame();
        QCOMPARE(answers(game, "D3 E1 C5"), (std::vector{Answer::Sunk, Answer::Miss, Answer::Miss}));
        QCOMPARE(game.toMove(), Seat::Second);
        QCOMPARE(game.volleySize(Seat::Second), 2);
        QCOMPARE(game.volleySize(Seat::First), 3);
    }

    void aVolleyThatIsNoMoveChangesNothing()
    {
        Game game = smallGame();
        const Observation before = game.observe(Seat::First);
        QCOMPARE(fire(game, "A1 B1").error(), Refusal::WrongCount);
        QCOMPARE(fire(game, "A1 B1 C1 D1").error(), Refusal::WrongCount);
        QCOMPARE(fire(game, "A1 B1 A1").error(), Refusal::CalledTwice);
        QCOMPARE(fire(game, "A1 B1 F1").error(), Refusal::OffBoard);
        QCOMPARE(game.observe(Seat::First), before);
    }

    void ofTwoShotsInOneShipTheLaterSinksIt()
    {
        Game game = smallGame();
        QCOMPARE(answers(game, "B1 E5 A1"), (std::vector{Answer::Hit, Answer::Miss, Answer::Sunk}));
    }

    void aShotBesideAFreshWreckIsAPlainMiss()
    {
        Game game = smallGame();
        QCOMPARE(answers(game, "D3 D4 E1"), (std::vector{Answer::Sunk, Answer::Miss, Answer::Miss}));
        QCOMPARE(game.hitMapOf(Seat::First).marks()[*parseCell("D4")], Mark::Miss);
        QVERIFY(fire(game, "E1 E2"));
        QCOMPARE(fire(game, "A1 B1 D2").error(), Refusal::KnownWater);
    }

    void withFewerOpenCellsThanShipsTheVolleyIsShorter()
    {
        Game game = smallGame();
        for (const char* cells : {"A1 B1 D3", "E1", "D1 E1 A3", "E2", "B3 A4 B4", "E3", "B5 C5 D5", "E4"})
            QVERIFY2(fire(game, cells), cells);
        QCOMPARE(game.hitMapOf(Seat::Second).lengthsAfloat().size(), 3U);
        QCOMPARE(game.volleySize(Seat::First), 2);
        QCOMPARE(answers(game, "E5 A5"), (std::vector{Answer::Miss, Answer::Sunk}));
    }

    void shotsAfterTheWinningOneCountInNoFigure()
    {
        Game game = smallGame();
        QVERIFY(fire(game, "A1 B1 D3") && fire(game, "E1"));
        QCOMPARE(answers(game, "A5 B5 E1"), (std::vector{Answer::Sunk, Answer::Miss, Answer::Miss}));
        QCOMPARE(game.winner(), Seat::First);
        QCOMPARE(game.hitMapOf(Seat::First).shots().size(), 4U);
        QCOMPARE(game.moves().back().targets.size(), 3U);
    }

    void aBattleFollowsAGameWithoutItsFleets()
    {
        Game game = smallGame();
        Battle onlooker(game.setup().rules, Seat::First);
        for (const char* cells : {"A1 B1 D3", "A1", "A5 B5 E1"})
            onlooker.record(*fire(game, cells));
        QCOMPARE(onlooker.observe(Seat::First, game.setup().fleets.first), game.observe(Seat::First));
        QCOMPARE(onlooker.winner(), Seat::First);
    }
};

GRIDFIRE_SUITE(SalvoTest)

} // namespace gridfire::battleship

#include "salvo_test.moc"
