#include "battleship/record/summary.h"
#include "lobby.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/opponents/choice.h"
#include "war/record/body.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace gridfire::test {

class NewGameTest : public QObject {
    Q_OBJECT

    static void ask(const Lobby& game, storage::GameKind kind = storage::kBattleship)
    {
        game.window().launcher().askForNewGame(kind);
        game.front().activateWindow();
        Lobby::settle();
    }

    static void choose(const Lobby& game, const QString& box, const QString& text)
    {
        game.part<QComboBox>(box).setCurrentText(text);
        QCOMPARE(game.part<QComboBox>(box).currentText(), text);
        Lobby::settle();
        Lobby::settle();
    }

    static void setShips(const Lobby& game, const std::vector<int>& fleet)
    {
        for (int length = 1; length <= battleship::kMaxShipLength; ++length)
            game.part<QSpinBox>(QString("Ships of length %1").arg(length))
                .setValue(static_cast<int>(std::ranges::count(fleet, length)));
    }

    static battleship::Rules rulesOf(const Lobby& game)
    {
        return storage::battleshipRulesOf(game.summary().rules);
    }

    static void name(const Lobby& game, const QString& first, const QString& second)
    {
        game.part<QLineEdit>("First player's name").setText(first);
        game.part<QLineEdit>("Second player's name").setText(second);
    }

private slots:
    void steppersShowOnlyForHouseRules()
    {
        const Lobby game;
        ask(game);
        choose(game, "preset", "German fleet");
        QVERIFY(game.words().contains("10 ships on 30% of the sea"));
        QVERIFY(!game.part<QSpinBox>("Columns").isVisible());
        choose(game, "preset", "House rules");
        game.press("Ships of length 2: fewer");
        game.press("Columns: more");
        game.key(Qt::Key_Up);
        game.press("Start");
        QCOMPARE(rulesOf(game), (battleship::Rules{{14, 12}, {5, 4, 4, 3, 3, 2, 1}}));
    }

    void everyPresetCanBePlayed()
    {
        const Lobby game;
        for (const QString preset : {"Quick 7×7", "German fleet", "Armada 14×14"}) {
            ask(game);
            choose(game, "preset", preset);
            game.press("Start");
            game.waitForComputer();
            QCOMPARE(ui::shell::moduleOf(storage::kBattleship).rulesName(game.summary().rules), preset);
        }
    }

    void aFleetThatCannotFitIsRefusedAndOneThatDoesIsRemembered()
    {
        Lobby game;
        ask(game);
        choose(game, "preset", "House rules");
        game.part<QSpinBox>("Columns").setValue(5);
        game.part<QSpinBox>("Rows").setValue(5);
        const std::vector<std::pair<std::vector<int>, const char*>> refused{
            {std::vector(10, 1), "cannot fit"}, {{6}, "longer than"}, {{}, "1 to 20 ships"}};
        for (const auto& [fleet, reason] : refused) {
            setShips(game, fleet);
            QVERIFY2(game.part<QLabel>("objection").text().contains(reason), reason);
            game.key(Qt::Key_Return);
            QVERIFY(!game.button("Start")->isEnabled());
        }
        setShips(game, std::vector(9, 1));
        game.press("Start");
        game.relaunch({"--game", "battleship"});
        QCOMPARE(rulesOf(game), (battleship::Rules{{5, 5}, std::vector(9, 1)}));
    }

    void releasedHouseRulesLoadAndOutlastAPreset()
    {
        Lobby game;
        for (const auto& [key, value] :
             {std::pair("battleship/rules", "house"), std::pair("battleship/house-ships", "6 3 3 1"),
              std::pair("battleship/house-width", "9"), std::pair("battleship/house-contact", "touch")})
            game.preferences().set(ui::kit::TextSetting{key}, value);
        const battleship::Rules own{{9, 12}, {6, 3, 3, 1}, battleship::Contact::Touch};
        ask(game);
        game.press("Start");
        QCOMPARE(rulesOf(game), own);

        ask(game);
        choose(game, "preset", "Quick 7×7");
        game.press("Start");
        game.relaunch({"--game", "battleship"});
        QCOMPARE(rulesOf(game).board, (BoardSize{7, 7}));
        ask(game);
        choose(game, "preset", "House rules");
        game.press("Start");
        QCOMPARE(rulesOf(game), own);
    }

    void salvoIsExplainedAndOutlastsAChangeOfFleet()
    {
        const Lobby game;
        ask(game);
        choose(game, "turn", "Salvo");
        QVERIFY(game.words().contains("afloat"));
        choose(game, "preset", "Classic rules");
        game.press("Start");
        QCOMPARE(rulesOf(game).turn, battleship::TurnRule::Salvo);
        QCOMPARE(rulesOf(game).fleet, battleship::classicRules().fleet);
    }

    void twoPeopleAreNamedAndOneOfThemStarts()
    {
        for (const storage::GameKind kind : {storage::kBattleship, storage::kWar}) {
            Lobby game;
            ask(game, kind);
            game.press("A friend");
            name(game, " ann ", "ANN");
            QVERIFY(game.words().contains("different names"));
            QVERIFY(!game.button("Start")->isEnabled());
            name(game, "  Ann   <i>Lee ", "%1 & Bob");
            choose(game, "starter", "%1 & Bob");
            game.press("Start");
            const storage::Opponent people = storage::Pair{"Ann <i>Lee", "%1 & Bob"};
            QVERIFY(game.summary().opponent == people);
            const storage::Record record = game.record();
            QCOMPARE(kind == storage::kWar ? record.body.as<storage::WarBody>().setup.starter
                                           : record.body.as<storage::BattleshipBody>().starter,
                     Seat::Second);

            game.relaunch();
            ask(game, kind);
            QVERIFY(game.button("A friend")->isChecked());
            QCOMPARE(game.part<QLineEdit>("First player's name").text(), "Ann <i>Lee");
        }
    }

    void aLevelOnTheCommandLineOutranksARememberedFriend()
    {
        Lobby game;
        game.press("A friend");
        game.relaunch({"--level", "cadet"});
        QVERIFY(game.summary().opponent == storage::Opponent(battleship::Level::Cadet));
    }

    void namesAreAlwaysFitToShow_data()
    {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("shown");
        QTest::newRow("blank") << " \t"
                               << "Player 1";
        QTest::newRow("controls") << "\uFEFFAnn\x1b\u202E\r\nLee"
                                  << "Ann Lee";
        QTest::newRow("long") << QString(40, 'a') << QString(16, 'a');
        QTest::newRow("cut inside an emoji") << QString(15, 'a') + "🙂" << QString(15, 'a');
        QTest::newRow("the other's name") << "player 2"
                                          << "Player 1";
    }

    void namesAreAlwaysFitToShow()
    {
        QFETCH(QString, stored);
        QFETCH(QString, shown);
        const Lobby game;
        game.preferences().set(ui::kit::TextSetting{"people/first"}, stored);
        QCOMPARE(ui::opponents::rememberedNames(game.preferences()), (storage::Pair{shown, "Player 2"}));
    }

    void tabGoesDownTheDialog()
    {
        const Lobby game;
        ask(game);
        QStringList stops;
        for (int stop = 0; stop < 5; ++stop) {
            const QWidget* focus = QApplication::focusWidget();
            stops << focus->objectName() + focus->property("text").toString();
            game.key(Qt::Key_Tab);
        }
        QCOMPARE(stops.mid(0, 4), (QStringList{"Sailor", "preset", "turn", "starter"}));
        QVERIFY(stops.back().contains("Start") || stops.back().contains("Cancel"));
    }
};

GRIDFIRE_SUITE(NewGameTest)

} // namespace gridfire::test

#include "new_game_test.moc"
