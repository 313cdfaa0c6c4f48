#include "battleship/record/summary.h"
#include "lobby.h"
#include "ui/opponents/choice.h"
#include "war/record/body.h"

namespace gridfire::test {

class StartPageTest : public QObject {
    Q_OBJECT

    static QString saidOf(const Lobby& game, const QString& level)
    {
        return game.button(level)->accessibleDescription();
    }

    static void goHome(const Lobby& game)
    {
        game.waitForComputer();
        game.key(Qt::Key_W, Qt::ControlModifier);
    }

    const QStringList sailor_{"--level", "sailor", "--first", "you"};

private slots:
    void aFirstGameIsOneKeyAwayAndAgainstTheSailor()
    {
        const Lobby game;
        game.key(Qt::Key_Return);
        QVERIFY(game.summary().opponent == storage::Opponent(battleship::Level::Sailor));
        QCOMPARE(storage::battleshipRulesOf(game.summary().rules), battleship::russianRules());
    }

    void theCommandLineKeepsTheCaptain()
    {
        const Lobby game({"--game", "battleship"});
        QVERIFY(game.summary().opponent == storage::Opponent(battleship::Level::Captain));
    }

    void theCommandLineTakesNoFriendElsewhereForOneAtThisComputer()
    {
        Lobby game;
        game.press("A friend");
        game.press("This network");
        game.relaunch();
        QVERIFY(game.button("Invite…"));
        game.relaunch({"--game", "battleship"});
        QVERIFY(game.summary().againstComputer());
    }

    void theArrowsChooseALevelAndRulesAndBothAreRemembered()
    {
        Lobby game;
        game.key(Qt::Key_Backtab, Qt::ShiftModifier);
        game.key(Qt::Key_Right);
        QVERIFY(game.words().contains("Hard · Fires where"));
        game.key(Qt::Key_Backtab, Qt::ShiftModifier);
        game.key(Qt::Key_Right);
        game.key(Qt::Key_Right);
        game.relaunch();
        QVERIFY(game.button("Salvo")->isChecked());
        game.press("Play");
        QVERIFY(game.summary().opponent == storage::Opponent(battleship::Level::Captain));
        QCOMPARE(storage::battleshipRulesOf(game.summary().rules).turn, battleship::TurnRule::Salvo);
    }

    void rulesThatTheCardDoesNotListAreNamedAndPlayed()
    {
        Lobby game;
        game.preferences().set(ui::kit::TextSetting{"battleship/rules"}, "house");
        game.relaunch();
        QVERIFY(!game.button("Russian")->isChecked());
        QVERIFY(game.words().contains("House rules · 12×12"));
        game.press("Play");
        QCOMPARE(storage::battleshipRulesOf(game.summary().rules).board, (BoardSize{12, 12}));
    }

    void afterAMissionTheCardOffersFrontlineOnce()
    {
        Lobby game({"--mission", "1"});
        game.waitForComputer();
        game.type("2");
        game.surrender();
        goHome(game);
        QTRY_VERIFY(game.button("Frontline")->isChecked());
        game.press("Standard");
        game.relaunch();
        game.waitForFigures();
        QVERIFY(game.button("Standard")->isChecked());
    }

    void theGamesPageShowsTheRecordAgainstItsOpponent()
    {
        for (const QString level : {"cadet", "recruit"}) {
            const Lobby game({"--level", level, "--first", "you"});
            if (level == "cadet")
                game.beginBattle();
            else
                game.beginWar();
            game.surrender();
            game.press("Rematch");
            QTRY_VERIFY2(
                game.words().contains((level == "cadet" ? "Easy" : "Beginner") + QString("\n0 won, 1 lost")),
                qPrintable(game.words()));
        }
    }

    void everyLevelHasItsOwnNameAndDrawing()
    {
        QSet<QString> names;
        qsizetype levels = 0;
        for (const storage::GameKind kind : storage::allGames()) {
            for (const storage::Opponent& level : storage::levelsOf(kind)) {
                const ui::opponents::Profile profile = ui::opponents::profileOf(level);
                QVERIFY2(QFile::exists(":/art/" + profile.insignia + ".svg"), qPrintable(profile.insignia));
                names << profile.name;
                ++levels;
            }
        }
        QCOMPARE(names.size(), levels);
    }

    void itShowsTheLevelsBeatenAndTheRecord()
    {
        const Lobby game(sailor_);
        game.winBattle();
        game.press("Rematch");
        game.beginBattle();
        game.surrender();
        goHome(game);
        QTRY_VERIFY(saidOf(game, "Sailor").startsWith("Medium. Beaten. 1 won, 1 lost."));
        QVERIFY(!saidOf(game, "Cadet").contains("Beaten"));
        game.press("Sailor");
        QVERIFY(game.words().contains("Your record: 1 won, 1 lost"));
    }

    void anUnfinishedGameOfTwoIsOfferedByName()
    {
        Lobby game;
        ui::opponents::rememberNames(game.preferences(), {"<b>Ann", "Bob"});
        game.relaunch();
        game.press("A friend");
        game.press("Play");
        game.beginBattle();
        ui::opponents::rememberNames(game.preferences(), {"Cy", "Di"});
        goHome(game);
        QVERIFY(game.front().findChild<ui::board::BoardView*>() == nullptr);
        game.press("Continue");
        QVERIFY(game.summary().opponent == storage::Opponent(storage::Pair{"<b>Ann", "Bob"}));
    }
};

GRIDFIRE_SUITE(StartPageTest)

} // namespace gridfire::test

#include "start_page_test.moc"
