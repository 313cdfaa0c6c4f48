#include "common/text.h"
#include "war/ai/player.h"
#include "war/play/new_game.h"
#include "war_hand.h"

using namespace gridfire;

using test::Device;
using test::WarHand;

/// The general's orders, given through the real window, against the recruit.
class WholeWarTest : public QObject {
    Q_OBJECT

    static void playToVictory(Device device)
    {
        test::WarWindow window(
            control::newRecord(control::WarOptions{.level = war::Level::Recruit, .seed = Seed{7}}));
        window.window().resize(800, 560);
        WarHand hand(window, device);
        hand.give(war::Upgrade{war::UnitType::Soldier, war::UpgradeKind::Weapons});
        while (!window.game().over() && !QTest::currentTestFailed()) {
            QVERIFY(window.view().round < 100);
            hand.giveAll(war::chooseOrders(war::Player::General, window.view(), Seed{1}));
            window.waitForComputer();
            QVERIFY(window.scene().observation() == window.view());
        }
        QCOMPARE(window.status(), "The enemy base has fallen. Victory!");
        QVERIFY(hand.previewsChecked > 10);
        QVERIFY(window.view().upgrades[war::UnitType::Soldier][war::UpgradeKind::Weapons] > 0);
        for (const Cell cell : war::Map().layout.cells())
            QVERIFY(!window.label(toText(cell)).contains("unexplored"));
        hand.press("Fold away");
        QVERIFY(window.page().findChild<ui::kit::MoveLog*>()->isVisible());
        QVERIFY(window.button("Skip") == nullptr);

        hand.press("Rematch");
        QCOMPARE(window.view().round, 1);
        QVERIFY(window.game().mapSeed() == Seed{7});
    }

private slots:
    void byMouse() { playToVictory(Device::Mouse); }
    void byKeyboard() { playToVictory(Device::Keyboard); }
};

GRIDFIRE_SUITE(WholeWarTest)
#include "whole_war_test.moc"
