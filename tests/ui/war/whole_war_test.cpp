#include "common/notation.h"
#include "common/overloaded.h"
#include "control/new_game.h"
#include "ui/kit/widgets/line_chart.h"
#include "ui/war/words/war_names.h"
#include "war/ai/player.h"
#include "war/notation.h"
#include "war_window.h"

#include <QAbstractButton>
#include <QApplication>

using namespace gridfire;

namespace {

enum class Device { Mouse, Keyboard };

/// Gives orders through the window as a person would, with one device alone.
class WarHand {
public:
    WarHand(test::WarWindow& window, Device device) : window_(window), device_(device) {}

    void give(const war::Move& order)
    {
        std::visit(Overloaded{[this](const war::Build& build) { this->build(build); },
                              [this](const war::Upgrade& upgrade) {
                                  press("Upgrade: " + ui::war_view::unitName(upgrade.type) + ", " +
                                        ui::war_view::upgradeName(upgrade.kind));
                              },
                              [this](const war::March& march) {
                                  select(march.from);
                                  act(march.to);
                              },
                              [this](const war::Attack& attack) { this->attack(attack); },
                              [this](const auto& /*end*/) { endTurn(); }},
                   order);
    }

    void press(const QString& text)
    {
        if (device_ == Device::Mouse)
            return window_.press(text);
        const QAbstractButton* button = window_.button(text);
        tabTo(button);
        window_.key(Qt::Key_Space);
    }

    int previewsChecked = 0;

private:
    void tabTo(const QWidget* widget)
    {
        for (int presses = 0; presses < 40 && QApplication::focusWidget() != widget; ++presses)
            window_.key(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), widget);
    }

    void point(Cell cell)
    {
        if (device_ == Device::Mouse)
            return window_.hover(cell);
        tabTo(&window_.board("Battlefield"));
        window_.type(QString::fromStdString(toText(cell)).toLower());
    }

    void act(Cell cell)
    {
        if (device_ == Device::Mouse)
            return window_.click(cell);
        point(cell);
        window_.key(Qt::Key_Return);
    }

    void select(Cell cell)
    {
        if (window_.scene().marks().selected != cell)
            act(cell);
    }

    void build(const war::Build& build)
    {
        if (device_ == Device::Mouse)
            press("Build: " + ui::war_view::unitName(build.type));
        act(build.cell);
        if (device_ == Device::Keyboard)
            window_.type(QString::number(static_cast<int>(build.type) + 1));
    }

    void attack(const war::Attack& attack)
    {
        select(attack.from);
        point(attack.target);
        const std::optional<war::AttackPreview>& offer = window_.scene().marks().attack;
        for (int turns = 0; turns < 4 && offer && offer->attack != attack; ++turns) {
            if (device_ == Device::Mouse)
                window_.click(attack.target, Qt::RightButton);
            else
                window_.type("r");
        }
        QVERIFY(offer);
        const std::vector<war::Hit> previewed = offer->hits;
        act(attack.target);

        std::vector<war::Hit> dealt;
        for (const war::SeenEvent& event : window_.game().reports().back()) {
            if (const auto* hit = std::get_if<war::UnitHit>(&event))
                dealt.push_back({hit->unit.cell, hit->unit.type, hit->damage, hit->unit.hp});
            if (const auto* hit = std::get_if<war::BaseHit>(&event))
                dealt.push_back({hit->cell, std::nullopt, hit->damage, hit->hpLeft});
        }
        QVERIFY(dealt == previewed);
        ++previewsChecked;
    }

    void endTurn()
    {
        const auto pressEnd = [this](const QString& text) {
            if (device_ == Device::Mouse)
                window_.press(text);
            else
                window_.key(Qt::Key_Return, Qt::ControlModifier);
        };
        pressEnd("End turn");
        if (window_.button("End turn anyway") != nullptr)
            pressEnd("End turn anyway");
    }

    test::WarWindow& window_;
    Device device_;
};

} // namespace

/// The general's orders, given through the real window, against the recruit.
class WholeWarTest : public QObject {
    Q_OBJECT

    /// Stops at an order that a surprise has made illegal.
    static void giveOrders(test::WarWindow& window, WarHand& hand, const war::Orders& orders)
    {
        for (const war::Move& order : orders) {
            if (war::whyIllegal(window.view(), order))
                return;
            const int before = window.record().moveCount();
            hand.give(order);
            const storage::Record record = window.record();
            const std::vector<war::Move>& moves = std::get<storage::WarBody>(record.body).moves;
            QVERIFY2(std::ssize(moves) > before, qPrintable(window.status()));
            QCOMPARE(toText(moves[before]), toText(order));
        }
    }

    static void playToVictory(Device device)
    {
        test::WarWindow window(
            control::newRecord(control::WarOptions{.level = war::Level::Recruit, .seed = Seed{7}}));
        window.window().resize(800, 560);
        WarHand hand(window, device);
        hand.give(war::Upgrade{war::UnitType::Soldier, war::UpgradeKind::Weapons});
        while (!window.game().over() && !QTest::currentTestFailed()) {
            QVERIFY(window.view().round < 100);
            giveOrders(window, hand, war::chooseOrders(war::Player::General, window.view(), Seed{1}));
            window.waitForComputer();
            QVERIFY(window.scene().observation() == window.view());
        }
        QCOMPARE(window.status(), "The enemy base has fallen. Victory!");
        QVERIFY(hand.previewsChecked > 10);
        QVERIFY(window.view().upgrades.soldier.weapons > 0);
        for (const Cell cell : war::Map().layout.cells())
            QVERIFY(!window.label(toText(cell)).contains("unexplored"));
        const auto* chart = window.page().findChild<ui::kit::LineChart*>();
        QVERIFY(chart->isVisible());
        QCOMPARE(std::ssize(chart->series().back().values), window.view().round);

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
