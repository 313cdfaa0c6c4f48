#include "war/ai/intel.h"
#include "war/ai/self_play.h"
#include "war/record/body.h"
#include "war/rules/notation.h"
#include "war_window.h"

#include <QAbstractButton>
#include <QLabel>

using namespace gridfire;
using test::warCell;
using test::WarWindow;

class FrontlineWindowTest : public QObject {
    Q_OBJECT

    /// The person is to move, with a soldier on D3 beside an enemy tank on D4, and artillery on C2. E2 is a
    /// village.
    static storage::Record contact()
    {
        war::Setup setup{{.layout = war::Layout::cornerToCorner({8, 8})},
                         war::Extras::none(),
                         Seat::First,
                         war::kFrontlineRules};
        setup.map.layout.villages = {warCell("E2"), warCell("D7")};
        storage::WarBody body{setup};
        for (const std::string_view move : splitWords("build soldier B2, move B2 D3, build artillery B2, "
                                                      "move B2 C2, end, build tank G7, move G7 E5, end, "
                                                      "end, move E5 D5, move D5 D4, end",
                                                      ","))
            body.moves.push_back(war::parseMove(move).value());
        return {storage::newHeader(Seed{1}), body, storage::personAgainst(war::Level::Recruit)};
    }

    /// The general's game against the recruit, handed to a person soon after the recruit has given up hope.
    static storage::Record decided()
    {
        const war::Setup setup =
            war::setupOf({war::RuleSet::Frontline, 10, war::Extras::none()}, Seed{2}, Seat::First);
        const PerSeat<war::Player> players{war::Player::General, war::Player::Recruit};
        const int hopeless = selfPlay(setup, players, Seed{2}, {.resign = true}).rounds;
        const storage::WarBody body{
            setup, selfPlay(setup, players, Seed{2}, {.roundCap = hopeless + 2}).game.moves()};
        return {storage::newHeader(Seed{2}), body, storage::personAgainst(war::Level::Recruit)};
    }

    static void endTurn(WarWindow& window)
    {
        window.press("End turn");
        if (window.button("End turn anyway") != nullptr)
            window.press("End turn anyway");
        window.waitForComputer();
    }

private slots:
    void returnFireIsPreviewedAndTheOthersStillMove()
    {
        WarWindow window(contact());
        window.click("D3");
        window.hover("D4");
        QVERIFY2(window.label("D4").contains("Return fire: 44 damage, 56 HP left."),
                 qPrintable(window.label("D4")));
        window.click("D4");
        QVERIFY(window.log().join(' ').contains("strikes back at D3"));
        QVERIFY(window.label("D3").contains("56 of 100 HP"));
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(window.label("D3").contains("100 of 100 HP"));

        window.click("D3");
        window.click("D4");
        window.key(Qt::Key_Escape);
        window.click("C2");
        window.click("B2");
        QCOMPARE(window.lastMove(), "move C2 B2");
        window.click("B2");
        window.click("D4");
        QVERIFY(window.status().startsWith("Artillery cannot fire in a turn in which it has moved."));
    }

    void aUnitThatMovesIntoRangeStaysSelected()
    {
        WarWindow window(contact());
        window.click("D3");
        window.click("C4");
        window.click("D4");
        QCOMPARE(window.lastMove(), "attack C4 D4");
    }

    void aVillageIsTakenAndNamed()
    {
        WarWindow window(contact());
        QVERIFY(window.label("E2").contains("free village"));
        window.click("D3");
        window.click("E2");
        endTurn(window);
        QVERIFY(window.label("E2").contains("your village"));
        QVERIFY(window.log().contains("Your villages earn you 10 resources."));
        QCOMPARE(window.page().findChild<QLabel*>("villages")->text(),
                 "Villages: you hold 1, the enemy 0, of 2.");
    }

    void anAcceptedSurrenderIsAWin()
    {
        WarWindow window(decided());
        QVERIFY(window.status().contains("offers to surrender"));
        window.press("Accept");
        QCOMPARE(window.lastMove(), "surrender second");
        QCOMPARE(window.status(), "The enemy has surrendered. Victory!");
        QVERIFY(!window.record().header.assisted);
    }

    void whoeverPlaysOnIsNotAskedAgain_data()
    {
        QTest::addColumn<bool>("saysSo");
        QTest::newRow("by the button") << true;
        QTest::newRow("by ending the turn") << false;
    }

    void whoeverPlaysOnIsNotAskedAgain()
    {
        QFETCH(bool, saysSo);
        WarWindow window(decided());
        if (saysSo)
            window.press("Play on");
        QCOMPARE(window.button("Accept") == nullptr, saysSo);
        endTurn(window);
        QVERIFY(isHopeless(replay(window.record().body.as<storage::WarBody>()).observe(Seat::Second)));
        QVERIFY(!window.game().surrenderOffered());

        window.window().controller().start(window.record());
        QVERIFY(!window.game().surrenderOffered());
    }
};

GRIDFIRE_SUITE(FrontlineWindowTest)
#include "frontline_window_test.moc"
