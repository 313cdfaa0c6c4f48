#include "battleship/record/body.h"
#include "lobby.h"
#include "ui/opponents/people.h"
#include "war/record/body.h"

#include <QPushButton>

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
    void eachGameHasOneMainButton()
    {
        const Lobby game;
        QStringList withFaces;
        for (const QPushButton* button : game.front().findChildren<QPushButton*>()) {
            if (!button->isFlat())
                withFaces << button->text();
        }
        QCOMPARE(withFaces,
                 (QStringList{"Play", "Campaign", "New? Try a guided battle", "Play", "Play a friend"}));
        QVERIFY(!qobject_cast<QPushButton*>(game.button("Play a friend"))->isDefault());
        game.key(Qt::Key_Return);
        QVERIFY(game.summary().opponent == storage::Opponent(battleship::Level::Captain));
    }

    void theArrowsChooseALevelAndItIsRemembered()
    {
        Lobby game;
        game.key(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(QApplication::focusWidget(), game.button("Captain"));
        game.key(Qt::Key_Right);
        QVERIFY(game.words().contains("Admiral · Expert"));
        game.relaunch();
        game.press("Play");
        QVERIFY(game.summary().opponent == storage::Opponent(battleship::Level::Admiral));
    }

    void twoTabsAndReturnStartAWar()
    {
        const Lobby game;
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Return})
            game.key(key);
        QCOMPARE(game.window().navigator().shownKind(), storage::kWar);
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

    void anUnfinishedGameIsContinuedUnlessAnotherOpponentIsChosen()
    {
        const Lobby game(sailor_);
        game.beginBattle();
        game.clickCell("Enemy waters", game.shipCellsOf(Seat::Second).front());
        const QUuid unfinished = game.record().header.id;
        goHome(game);
        QVERIFY(game.words().contains("Sailor · Medium"));
        game.press("Cadet");
        QVERIFY(game.button("Continue") == nullptr);
        game.press("Play");
        QVERIFY(game.message().contains("unfinished game"));
        game.press("Cancel");
        game.press("Sailor");
        game.press("Continue");
        QCOMPARE(game.record().header.id, unfinished);
    }

    void aNewGameFromAnUnfinishedOnesCardIsAgainstTheOpponentShown()
    {
        const Lobby game(sailor_);
        game.beginBattle();
        goHome(game);
        game.press("New game…");
        QVERIFY(game.button("Sailor")->isChecked());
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
        QVERIFY(game.words().contains("<b>Ann and Bob"));
        QVERIFY(game.front().findChild<ui::board::BoardView*>() == nullptr);
        game.press("Continue");
        QVERIFY(game.summary().opponent == storage::Opponent(storage::Pair{"<b>Ann", "Bob"}));
    }
};

GRIDFIRE_SUITE(StartPageTest)

} // namespace gridfire::test

#include "start_page_test.moc"
