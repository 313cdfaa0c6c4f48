#include "support/suite.h"
#include "war/record/body.h"
#include "war_desk.h"

using namespace gridfire;
using test::kContact;
using test::twoPeopleScenario;
using test::warCell;
using test::WarDesk;
using ui::kit::Speed;
using ui::war_view::Commander;
using ui::war_view::Moment;
using ui::war_view::Selection;
using ui::war_view::Stage;
using ui::war_view::WarPresenter;

/// What each of two people is shown as the screen passes between them.
class HandOverTest : public QObject {
    Q_OBJECT

    struct Frame {
        war::Observation board;
        war::SeenEvents events;
        std::chrono::milliseconds lasts;
        QString status;
        bool operator==(const Frame&) const = default;
    };

    static std::vector<Frame> watch(WarDesk& desk)
    {
        std::vector<Frame> frames{{desk->board(), {}, {}, desk.status()}};
        const QObject watching;
        connect(&*desk.presenter, &WarPresenter::played, &watching, [&](const Moment& moment) {
            frames.push_back({desk->board(), moment.events, moment.lastTakes, desk.status()});
        });
        if (!QTest::qWaitFor([&] { return desk->stage() == Stage::Commanding; }, 60'000))
            frames.clear();
        return frames;
    }

private slots:
    void theOthersTurnIsPlayedThroughThisSeatsFog()
    {
        const std::string seen = "move E5 E6, attack E6 F6, end";
        WarDesk live(twoPeopleScenario(kContact), Speed::Fast);
        live->command(&Selection::clear); // Skips the turn before.
        for (const char* cell : {"E5", "E6", "E6", "F6"})
            live.click(cell);
        live.endTurn();
        live.endTurn();
        QCOMPARE(live->stage(), Stage::HandedOver);
        live.seat(Seat::Second);
        QCOMPARE(live->stage(), Stage::Watching);
        const std::vector<Frame> frames = watch(live);
        QVERIFY(frames.size() > 3);
        QVERIFY(frames.front().board.enemyAt(warCell("E5")) != nullptr);
        QVERIFY(frames.back().board == live.view().observation());
        QVERIFY(live.status().startsWith("The enemy attacked once."));
        QCOMPARE(live->status().headline, "Boris · Your turn: build.");

        // From a saved game, in which the other has also been busy out of sight.
        WarDesk resumed(twoPeopleScenario(std::string(kContact) + ", build tank A1, move A2 A4, " + seen),
                        Speed::Fast);
        resumed.seat(Seat::Second);
        QVERIFY(watch(resumed) == frames);
    }

    void aTurnOutOfSightOrAlreadyAnsweredIsNotPlayed()
    {
        WarDesk unseen(twoPeopleScenario("build tank B2, move B2 C3, end"), Speed::Slow);
        unseen.seat(Seat::Second);
        QCOMPARE(unseen->stage(), Stage::Commanding);
        QCOMPARE(unseen->log().back().text, "Round 1: your turn.");

        WarDesk answered(twoPeopleScenario(std::string(kContact) + ", build soldier A1"), Speed::Slow);
        QCOMPARE(answered->stage(), Stage::Commanding);
    }

    void theMoverSeesTheLastMarchesBeforeTheTurnPasses()
    {
        storage::Record record = twoPeopleScenario("build tank B1, end, end");
        record.body.as<storage::WarBody>().standingOrders.first = {{war::UnitId{1}, {warCell("I1")}}};
        WarDesk desk(record, Speed::Fast);
        desk.preferences.set(ui::kit::kMotionSetting, false);
        desk.endTurn();
        QCOMPARE(desk->stage(), Stage::Concluding);
        QVERIFY(desk->board().unitAt(warCell("E1")) != nullptr);
        QVERIFY(desk.view().personToMove());
        QTRY_COMPARE_WITH_TIMEOUT(desk->stage(), Stage::HandedOver, 60'000);
        QVERIFY(desk.moves().ends_with("move B1 E1, end"));

        desk->command(&Commander::build, war::UnitType::Tank);
        desk.endTurn();
        QVERIFY(desk.moves().ends_with("move B1 E1, end"));
    }

    void theSeedShowsOnlyAtTheEnd()
    {
        WarDesk desk(twoPeopleScenario(test::oneShotFromVictory()));
        QCOMPARE(desk->caption(), "");
        desk.click("J9");
        desk.click("J10");
        QCOMPARE(desk->caption(), "Map seed: 1");
        QCOMPARE(desk.status(), "Boris's base has fallen. Victory! Anna wins.");
        desk.seat(Seat::Second);
        QCOMPARE(desk.status(), "Boris's base has fallen. Victory! Anna wins.");
    }

    void aNameIsTakenAsItIs()
    {
        storage::Record record = twoPeopleScenario("end, end");
        record.seats = {storage::Person{"<b>%2"}, storage::Person{"%1 & co"}};
        WarDesk desk(record);
        QCOMPARE(desk->status().headline, "<b>%2 · Your turn: build.");
        QCOMPARE(desk->log().front().text, "Round 1: %1 & co's turn.");
    }
};

GRIDFIRE_SUITE(HandOverTest)
#include "hand_over_test.moc"
