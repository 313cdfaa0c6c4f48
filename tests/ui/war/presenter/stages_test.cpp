#include "support/suite.h"
#include "war_desk.h"

#include <QSignalSpy>

using namespace gridfire;
using namespace std::chrono_literals;
using test::kContact;
using test::WarDesk;
using test::warScenario;
using ui::kit::Speed;
using ui::war_view::Commander;
using ui::war_view::Selection;
using ui::war_view::Stage;
using ui::war_view::WarPresenter;

/// The presenter's way from stage to stage, in a program that has no widgets.
class StagesTest : public QObject {
    Q_OBJECT

    static void endTurnAnyway(WarDesk& desk)
    {
        desk.endTurn();
        desk.endTurn();
    }

private slots:
    void theStartersFirstTurnIsNotTakenForTheEnemys()
    {
        test::WarDesk desk(test::warScenario("build tank B2, move B2 B4, end, end"));
        QVERIFY(desk->marks().recap->marches().empty());
    }

    void aTurnGoesRoundThroughWaitingAndWatching()
    {
        WarDesk desk(warScenario(kContact), Speed::Fast);
        QCOMPARE(desk->stage(), Stage::Commanding);
        endTurnAnyway(desk);
        QCOMPARE(desk->stage(), Stage::Waiting);
        QCOMPARE(desk.status(), "The enemy's turn.");

        desk.letComputerPlay();
        QCOMPARE(desk->stage(), Stage::Watching);
        QVERIFY(desk->board() != desk.view().observation());
        QVERIFY(!desk->commanding());
        QVERIFY(desk->panel().toMove == Seat::Second);

        QTRY_COMPARE_WITH_TIMEOUT(desk->stage(), Stage::Commanding, 60'000);
        QVERIFY(desk->board() == desk.view().observation());
        QCOMPARE(desk->log().back().text, "Round 5: your turn.");
    }

    void anOrderWhileWatchingOnlySkips()
    {
        WarDesk desk(warScenario(kContact), Speed::Slow);
        endTurnAnyway(desk);
        desk.letComputerPlay();
        const std::string before = desk.moves();
        desk->command(&Commander::build, war::UnitType::Soldier);
        QCOMPARE(desk->stage(), Stage::Commanding);
        QCOMPARE(desk.moves(), before);
    }

    void aSkipWhileWaitingHoldsForThatTurnAlone()
    {
        WarDesk desk(warScenario(kContact), Speed::Slow);
        endTurnAnyway(desk);
        desk->command(&Selection::clear);
        QCOMPARE(desk->stage(), Stage::Skipping);
        desk.letComputerPlay();
        QCOMPARE(desk->stage(), Stage::Commanding);

        endTurnAnyway(desk);
        desk.letComputerPlay();
        QCOMPARE(desk->stage(), Stage::Watching);
    }

    void anOrderOrAnUndoWithdrawsTheWarning()
    {
        WarDesk desk(warScenario(kContact));
        const QSignalSpy refusals(&*desk.presenter, &WarPresenter::refused);
        desk.endTurn();
        QCOMPARE(desk->stage(), Stage::Warned);
        QCOMPARE(refusals.size(), 1);
        desk->command(&Commander::build, war::UnitType::Soldier);
        QCOMPARE(desk->stage(), Stage::Commanding);

        desk.endTurn();
        QCOMPARE(desk->stage(), Stage::Warned);
        const std::size_t lines = desk->log().size();
        desk->command(&Commander::undo);
        QCOMPARE(desk->stage(), Stage::Commanding);
        QCOMPARE(desk->log().size(), lines - 1);
    }

    void aSkipThatComesLateDoesNotEndTheTurn()
    {
        WarDesk desk(warScenario(std::string(kContact) + ", end"), Speed::Fast);
        desk.letComputerPlay();
        QTRY_COMPARE_WITH_TIMEOUT(desk->stage(), Stage::Commanding, 60'000);
        desk->endTurn(1h);
        QCOMPARE(desk->stage(), Stage::Commanding);
        desk->endTurn(0h);
        QVERIFY(desk->stage() != Stage::Commanding);
    }

    void theResultWaitsForTheWinningShot()
    {
        WarDesk desk(warScenario(test::oneShotFromVictory()), Speed::Slow);
        const QSignalSpy finished(&*desk.presenter, &WarPresenter::finished);
        desk.click("J9");
        desk.click("J10");
        QVERIFY(desk.match.over());
        QCOMPARE(desk->stage(), Stage::Concluding);
        QVERIFY(finished.isEmpty());

        desk->command(&Selection::clear);
        QCOMPARE(desk->stage(), Stage::Over);
        QCOMPARE(desk.status(), "The enemy base has fallen. Victory!");
        desk.click("J9");
        QCOMPARE(finished.size(), 1);
    }

    void tipsEndWithAWholeGameAndCanBeBroughtBack()
    {
        WarDesk desk(warScenario(test::oneShotFromVictory()));
        desk.click("J9");
        desk.click("J10");
        control::WarMatch next(warScenario(""));
        const WarPresenter second(next.viewOf(Seat::First), desk.preferences);
        QVERIFY(second.tip().isEmpty());
        ui::war_view::restoreTips(desk.preferences);
        QVERIFY(second.tip().startsWith("Destroy the enemy base at J10"));
    }

    void aSurrenderOnTheEnemysTurnIsADefeat()
    {
        WarDesk desk(warScenario("build tank B2, end"));
        desk.view().surrender();
        QCOMPARE(desk->stage(), Stage::Over);
        QCOMPARE(desk.status(), "You have surrendered. Defeat.");
    }
};

GRIDFIRE_SUITE(StagesTest)
#include "stages_test.moc"
