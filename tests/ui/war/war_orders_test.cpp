#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/war_module.h"
#include "war/record/body.h"
#include "war_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>

using namespace gridfire;
using test::kContact;
using test::warCell;
using test::warScenario;
using test::WarWindow;

class WarOrdersTest : public QObject {
    Q_OBJECT

private slots:
    void anIllegalOrderSaysWhy()
    {
        WarWindow window(warScenario(kContact));
        window.click("C8");
        QVERIFY(window.status().startsWith("Select one of your units first."));
        window.click("E5");
        window.click("F5");
        QCOMPARE(window.lastMove(), "attack E5 F5");
        window.click("A2");
        window.click("A3");
        QVERIFY(window.status().startsWith("That phase is over"));
        window.click("F6");
        QVERIFY(window.status().startsWith("That is out of range."));
        QCOMPARE(window.lastMove(), "attack E5 F5");
    }

    void whatCannotBeBoughtIsDisabledWithTheReason()
    {
        WarWindow window(warScenario("build artillery B2, build tank B1"));
        QVERIFY(window.button("Build: Soldier")->isEnabled());
        QVERIFY(!window.button("Build: Tank")->isEnabled());
        QVERIFY(window.button("Build: Tank")->accessibleDescription().contains("Needs 10 more resource"));
        window.click("B2");
        window.click("B3");
        QVERIFY(!window.button("Build: Soldier")->isEnabled());
        QVERIFY(window.button("Build: Soldier")->accessibleDescription().contains("Building is over"));
    }

    void aPhaseWithNothingToDoIsSkipped()
    {
        WarWindow window(warScenario("build artillery B2"));
        QVERIFY(window.status().endsWith("Your turn: build."));
        window.type("3");
        QVERIFY(window.status().endsWith("Your turn: move."));
    }

    void nextUnitPassesOverSpentUnitsAndThoseWithStandingOrders()
    {
        WarWindow window(warScenario("build tank B2, build tank B1, build tank A2, end, end"));
        window.click("B2");
        window.click("H2");
        window.click("B1");
        window.click("E1");
        QVERIFY(window.scene().marks().spent.contains(warCell("E1")));
        for (int presses = 0; presses < 2; ++presses) {
            window.type("n");
            QVERIFY(window.scene().marks().selected == CellSet::of(warCell("A2")));
            QCOMPARE(window.scene().cursorCell(), warCell("A2"));
        }
        QCOMPARE(window.scene().marks().standingOrders.size(), 1U);
        window.click(warCell("E2"), Qt::RightButton);
        QVERIFY(window.scene().marks().standingOrders.empty());
    }

    void afterAnAttackTheNextGunIsSelected()
    {
        WarWindow window(warScenario(kContact));
        window.click("E5");
        window.click("F5");
        QVERIFY(window.scene().marks().selected == CellSet::of(warCell("D3")));
        QVERIFY(window.label("F5").contains("Enemy tank: 75 damage, 85 HP left."));
        QCOMPARE(window.scene().marks().attack->hits.size(), 2U);
    }

    void keysLeadFromMoversToGunsToTargets()
    {
        WarWindow window(warScenario(kContact));
        for (const char* unit : {"A2", "D3", "E5"}) {
            window.type("n");
            QVERIFY(window.scene().marks().selected == CellSet::of(warCell(unit)));
        }
        window.type("v");
        QCOMPARE(window.scene().cursorCell(), warCell("F5"));
        window.key(Qt::Key_Escape);
        for (const char* enemy : {"F6", "J10", "F5"}) {
            window.type("v");
            QCOMPARE(window.scene().cursorCell(), warCell(enemy));
        }
    }

    void endTurnWarnsOfUnusedAttacks()
    {
        storage::Record record = warScenario(kContact);
        record.body.as<storage::WarBody>().standingOrders.first = {{war::UnitId{3}, {warCell("A10")}}};
        WarWindow window(record);
        QVERIFY(window.game().orders().canMarchOn());
        const storage::Record before = window.record();
        window.press("End turn");
        QVERIFY(window.status().startsWith("2 unit"));
        QVERIFY(window.record() == before);

        window.type("1"); // Any order withdraws the offer.
        QVERIFY(window.button("End turn anyway") == nullptr);
        window.press("End turn");
        window.press("End turn anyway");
        QVERIFY(window.log().contains("Your soldier moves from A2 to A4."));
        QVERIFY(window.log().contains("Round 4: the enemy's turn."));
    }

    void aClickOnADistantEnemyClosesInForThisTurnOnly()
    {
        WarWindow window(warScenario(kContact));
        window.click("A2");
        window.click("F6");
        QVERIFY(window.lastMove().starts_with("move A2"));
        QVERIFY(window.game().orders().standing().empty());
    }

    void anEnemyTurnThatWasNotWatchedCanStillBeRead()
    {
        WarWindow window(
            warScenario(std::string(kContact) + ", end, move F6 E6, attack E6 E5, attack F5 E5, end"));
        QVERIFY(window.status().startsWith("The enemy attacked 2 time"));
        const ui::war_view::Recap& recap = window.scene().marks().recap.value();
        QCOMPARE(recap.marches().size(), 1U);
        QCOMPARE(recap.harm().at(warCell("E5")).damage, 80);
        QCOMPARE(window.log().last(6),
                 QStringList({"Enemy tank moves from F6 to E6.", "Enemy tank at E6 attacks E5.",
                              "Your tank (E5) takes 40 damage: 160 HP left.", "Enemy tank at F5 attacks E5.",
                              "Your tank (E5) takes 40 damage: 120 HP left.", "Round 5: your turn."}));
    }

    void theEnemysTurnPlaysOutByItself()
    {
        WarWindow window(warScenario(kContact));
        window.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Fast);
        QVERIFY(!window.game().give(war::EndTurn{}));
        QVERIFY(window.status().endsWith("The enemy's turn."));
        QTRY_VERIFY_WITH_TIMEOUT(window.commanding(), 60'000);
        QVERIFY(window.scene().observation() == window.view());
    }

    void endTurnStaysInViewWithALargeFontInASmallWindow()
    {
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&usual] { QApplication::setFont(usual); });
        QApplication::setFont(ui::kit::scaledFont(usual, 1.5));
        WarWindow window(warScenario(""));
        window.window().resize(800, 560);
        WarWindow::settle();
        QCOMPARE(window.window().size(), QSize(800, 560));
        for (const char* name : {"End turn", "Build: Artillery"}) {
            const QAbstractButton* button = window.button(name);
            QCOMPARE(button->visibleRegion().boundingRect(), button->rect());
        }
    }

    void theLogOpensInSightInASmallWindow()
    {
        WarWindow window(warScenario(""));
        window.window().resize(800, 560);
        window.press("Show log");
        const auto* log = window.page().findChild<ui::kit::MoveLog*>()->viewport();
        QTRY_COMPARE(log->visibleRegion().boundingRect(), log->rect());
        QVERIFY(log->height() >= 4 * log->fontMetrics().lineSpacing());
    }

    void aDismissedTipStaysAway()
    {
        WarWindow window(warScenario(""));
        const auto tip = [&] { return window.page().findChild<QLabel*>("tip")->text(); };
        QVERIFY(tip().startsWith("Destroy the enemy base at J10"));
        window.press("Dismiss this tip");
        window.relaunch();
        QVERIFY(tip().startsWith("Build all you want"));
    }

    void symbolsAreAnotherPictureOfTheSameGame()
    {
        WarWindow window(warScenario(kContact));
        const QImage drawn = window.picture();
        window.preferences().set(ui::war_view::kSymbolsSetting, true);
        QVERIFY(window.picture() != drawn);
        window.preferences().set(ui::war_view::kSymbolsSetting, false);
        QCOMPARE(window.picture(), drawn);
    }

    void aTypedSeedGivesItsMapAndABadOneIsRefused()
    {
        WarWindow window(warScenario(""));
        window.window().launcher().askForNewGame(storage::kWar);
        WarWindow::settle();
        auto* seed = window.window().findChild<QLineEdit*>("seed");
        for (const char* bad : {"abc", "-4", "99999999999999999999"}) {
            seed->setText(bad);
            QVERIFY2(!window.button("Start")->isEnabled(), bad);
        }
        seed->setText(" 12 345 ");
        window.button("Weather: rain slows and fog hides")->click();
        window.press("Start");
        const storage::Record record = window.record();
        QVERIFY(record.body.as<storage::WarBody>().setup.map == war::generateMap(Seed{12345}));
        QVERIFY(!window.view().extras.weather);
        QVERIFY(ui::war_view::rememberedWarOptions(window.preferences()).variant.extras ==
                window.view().extras);
    }
};

GRIDFIRE_SUITE(WarOrdersTest)
#include "war_orders_test.moc"
