#include "storage/disk/files.h"
#include "storage/disk/history.h"
#include "ui/shell/main_window.h"
#include "ui/war/war_module.h"
#include "war/campaign/campaign.h"
#include "war_hand.h"

#include <QLabel>
#include <QListWidget>
#include <QScreen>
#include <QTextBrowser>

using namespace gridfire;
using test::WarWindow;

class CampaignTest : public QObject {
    Q_OBJECT

    static QString goalsOn(const test::GameWindow& window)
    {
        return window.window().centralWidget()->findChild<QLabel*>("goals")->text();
    }

    static QStringList missionsOn(test::GameWindow& window)
    {
        ui::war_view::showCampaign(window.window());
        const auto* list = window.window().centralWidget()->findChild<QListWidget*>();
        QStringList rows;
        for (int row = 0; QTest::qWaitFor([list] { return list->count() > 0; }) && row < list->count(); ++row)
            rows << list->item(row)->data(Qt::AccessibleTextRole).toString();
        return rows;
    }

    /// With the general's orders, given by mouse.
    static void winByHand(WarWindow& window)
    {
        test::WarHand hand(window, test::Device::Mouse);
        for (window.waitForComputer(); !window.match().over(); window.waitForComputer()) {
            window.key(Qt::Key_Escape);
            hand.giveAll(chooseOrders(war::Player::General, window.view(), Seed{1}));
            if (QTest::currentTestFailed())
                return;
        }
        QCOMPARE(window.view().outcome->winner, Seat::First);
    }

    static QString rulesOn(test::GameWindow& window)
    {
        window.key(Qt::Key_F1);
        for (const auto* page : window.window().findChildren<QTextBrowser*>()) {
            if (page->isVisible())
                return page->toPlainText();
        }
        return {};
    }

private slots:
    void theRulesAreThoseOfTheGameOnScreen_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QStringList>("told");
        QTest::addColumn<QStringList>("untold");
        QTest::newRow("standard") << QStringList{"--game", "war"} << QStringList{"1000 HP", "no return fire"}
                                  << QStringList{"strikes back", "village"};
        QTest::newRow("frontline") << QStringList{"--rules", "frontline"}
                                   << QStringList{"500 HP", "strikes back", "village"}
                                   << QStringList{"1000 HP", "no return fire", "The centre"};
        QTest::newRow("mission") << QStringList{"--mission", "5"}
                                 << QStringList{"Destroy every enemy gun", "strikes back"}
                                 << QStringList{"Destroy the enemy base", "no return fire", "Upgrades"};
    }

    void theRulesAreThoseOfTheGameOnScreen()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QStringList, told);
        QFETCH(QStringList, untold);
        test::GameWindow window(arguments);
        const QString rules = rulesOn(window);
        for (const QString& words : told + untold)
            QVERIFY2(rules.contains(words) == told.contains(words), qPrintable(words));
    }

    void aMissionCanBeBegunAgain()
    {
        test::GameWindow window({"--mission", "4"});
        window.seatView<control::WarSeatView>().give(war::EndTurn{});
        window.waitForComputer();
        window.press("Restart");
        window.press("Leave it");
        QTRY_COMPARE(window.record().moveCount(), 0);
        QCOMPARE(storage::scenarioNotesOf(window.record())->mission, 4);
    }

    void aLongWordWrapsAndSizesNothing()
    {
        const auto widthsWith = [](const QString& title, const QString& briefing) {
            storage::Record scenario = storage::missionScenario(4);
            scenario.body.as<storage::WarBody>().notes =
                storage::ScenarioNotes{{{"en", title}}, {{"en", briefing}}};
            const WarWindow window(scenario);
            int tallest = 0;
            for (const QLabel* label : window.page().findChildren<QLabel*>())
                tallest = std::max(tallest, label->text().startsWith(briefing) ? label->height() : 0);
            return std::tuple(window.window().size(), window.board("Battlefield").width(), tallest);
        };
        const auto [size, board, oneLine] = widthsWith("Title", "Briefing");
        const auto [sizeThen, boardThen, manyLines] = widthsWith(QString(60, 'W'), QString(800, 'W'));
        QCOMPARE(sizeThen, size);
        QVERIFY(boardThen > 0.95 * board);
        QVERIFY(manyLines > 10 * oneLine);
    }

    void aSizeLargerThanTheScreenIsNotRestored()
    {
        test::GameWindow window;
        QWidget wide;
        wide.resize(9752, 500);
        window.preferences().set(ui::kit::BytesSetting{"window/geometry"}, wide.saveGeometry());
        QWidget next;
        ui::shell::restoreSize(next, window.preferences());
        QVERIFY(next.width() <= next.screen()->size().width());
    }

    void aNewcomerIsOfferedTheFirstMissionAndGuidedThroughIt()
    {
        test::GameWindow window;
        window.press("Campaign");
        window.key(Qt::Key_Return);
        const auto advised = [&window](const QString& words) {
            return std::ranges::any_of(
                window.window().centralWidget()->findChildren<QLabel*>(),
                [&](const QLabel* label) { return label->isVisible() && label->text().contains(words); });
        };
        QVERIFY(advised("You can afford a tank"));
        QVERIFY(goalsOn(window).contains("Destroy") && !window.status().contains("Destroy"));
        window.press("Build: Tank");
        QVERIFY(advised("gold cells"));
        window.clickCell("Battlefield", test::warCell("C3"));
        window.type("n");
        QVERIFY(advised("Click a blue cell"));
    }

    void aWinEarnsAMedalThatOpensTheNextMissionAndOutlivesAReset()
    {
        WarWindow window(storage::missionScenario(1));
        winByHand(window);
        QTRY_VERIFY(window.button("Next mission") != nullptr);
        window.press("Next mission");
        QCOMPARE(goalsOn(window), "Destroy every enemy unit, by round 12 · 4 units left");

        const storage::History history(window.dataFolder());
        QVERIFY(history.counted(history.games()).empty());
        QVERIFY(!history.resetStatistics(history.games()));
        QCOMPARE(missionsOn(window).mid(0, 3),
                 (QStringList{"1. First orders, Gold", "2. Into the woods, No medal",
                              "3. Steel on steel, locked"}));

        window.window().navigator().showHistory();
        QTRY_VERIFY(window.button("Delete…") != nullptr && window.button("Delete…")->isEnabled());
        window.press("Delete…");
        QVERIFY(window.message().contains("its medal"));
    }

    void whatIsLeftOfAGoalIsOnScreenAndResumes()
    {
        test::GameWindow window({"--mission", "4"});
        QVERIFY(window.cellLabel("Battlefield", test::warCell("E4")).contains("your goal"));
        window.clickCell("Battlefield", test::warCell("C5"));
        window.clickCell("Battlefield", test::warCell("E5"));
        window.key(Qt::Key_Return, Qt::ControlModifier);
        window.waitForComputer();
        const QString left = "1 of 6 so far · No time to start again!";
        QVERIFY2(goalsOn(window).endsWith(left), qPrintable(goalsOn(window)));
        window.relaunch();
        QVERIFY(goalsOn(window).endsWith(left));
    }

    void aHoldThatIsLostSaysWhy()
    {
        test::GameWindow window({"--mission", "4"});
        for (const QString left : {"0 of 6 so far", "0 of 6 so far · No time to start again!"}) {
            QVERIFY2(goalsOn(window).endsWith(left), qPrintable(goalsOn(window)));
            window.seatView<control::WarSeatView>().give(war::EndTurn{});
            window.waitForComputer();
        }
        QVERIFY(window.match().over());
        QVERIFY2(goalsOn(window).endsWith("Too few rounds are left."), qPrintable(goalsOn(window)));
    }

    void aScenarioFileStartsAfreshEachTimeAndSeatsTwoPeople()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("own.gridfire");
        storage::Record scenario = storage::missionScenario(4);
        scenario.body.as<storage::WarBody>().notes = storage::ScenarioNotes{{{"en", "<b>Mine</b>"}}};
        scenario.seats = {storage::Person{}, storage::Person{}};
        QVERIFY(!storage::writeRecord(path, scenario));
        test::GameWindow window({path});
        const QUuid first = window.record().header.id;
        window.press("Ready");
        QVERIFY(goalsOn(window).startsWith("Hold one of E4, E5"));
        window.relaunch({path});
        QVERIFY(window.record().header.id != first);
    }
};

GRIDFIRE_SUITE(CampaignTest)
#include "campaign_test.moc"
