#include "position.h"
#include "support/suite.h"

namespace gridfire::war {

class WarNotationTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfMoveReadsBack()
    {
        for (const std::string text :
             {"build tank B1", "upgrade artillery armour", "move B1 J10", "attack C3 D3", "attack C3 D5 C4",
              "end", "surrender second", "chance rain", "chance clear supplies"})
            QCOMPARE(toText(parseMove(text).value()), text);
    }

    void caseAndSpacingDoNotMatter()
    {
        QCOMPARE(parseMove("  BUILD\tTank  b1\r\n"), Move(Build{UnitType::Tank, {1, 0}}));
    }

    void nonsenseIsRefused()
    {
        for (const char* text :
             {"", "build", "build ship A1", "move A1", "move A1 Q1", "move A0 A1", "move A1 A17", "end now",
              "attack A1 B1 x", "attack A1 B1 B1 B1", "chance snow", "surrender"})
            QVERIFY2(!parseMove(text), text);
    }

    void aPositionIsDrawnAsItsSideKnowsIt()
    {
        const Game game = Game::fromPosition(unexplored({". T M a", ". F s ."}));
        const std::string picture = drawPosition(game.observe(kUs));
        const auto lines = splitWords(picture, "\n");
        QCOMPARE(lines.at(1), " 1 B T M ? ? ? ? ? ? ?");
        QCOMPARE(lines.at(2), " 2 . F s ? ? ? ? ? ? ?");
        QCOMPARE(lines.at(10), "10 ? ? ? ? ? ? ? ? ? b");
    }
};

GRIDFIRE_SUITE(WarNotationTest)

} // namespace gridfire::war

#include "war_notation_test.moc"
