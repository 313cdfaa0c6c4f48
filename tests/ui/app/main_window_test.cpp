#include "battleship/play/battleship_seat_view.h"
#include "battleship/play/new_game.h"
#include "storage/disk/files.h"
#include "storage/disk/history.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/kit/settings/settings.h"
#include "ui/support/game_window.h"

#include <QApplication>
#include <QDirIterator>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QStandardPaths>
#include <QTextBrowser>

namespace gridfire::test {

class MainWindowTest : public QObject {
    Q_OBJECT

    const QStringList newGame_{"--game", "battleship", "--first", "you", "--seed", "8"};

    static storage::Record recordOf(const GameWindow& game)
    {
        return game.window().controller().match()->record();
    }

    static void fireOneShot(const GameWindow& game)
    {
        game.waitForComputer();
        game.press("Random");
        game.press("Start battle");
        game.waitForComputer();
        game.clickCell("Enemy waters", {4, 4});
        game.waitForComputer();
    }

    static void writeFile(const QString& path, const QByteArray& bytes)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    static void drop(const GameWindow& game, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
        const QPointF point = game.window().rect().center();
#else
        const QPoint point = game.window().rect().center();
#endif
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(game.window().windowHandle(), &enter);
        QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(game.window().windowHandle(), &release);
        GameWindow::settle();
    }

private slots:
    void theFourthClickIsTheFirstShot()
    {
        const GameWindow game({"--first", "you"});
        game.press("Play");
        fireOneShot(game);
        QCOMPARE(game.seatView<control::BattleshipSeatView>().observation().enemyWaters.shots().size(), 1U);
    }

    void startingAnewMidGameAsksFirstAndKeepsTheOldGame()
    {
        const GameWindow game(newGame_);
        fireOneShot(game);
        const storage::Record old = recordOf(game);
        for (const char* answer : {"Cancel", "Leave it"}) {
            QCOMPARE(recordOf(game), old);
            game.key(Qt::Key_N, Qt::ControlModifier);
            game.press("Start");
            QVERIFY(game.message().contains("unfinished game"));
            game.press(answer);
        }
        game.waitForComputer();
        QVERIFY(recordOf(game).header.id != old.header.id);
        QCOMPARE(storage::History(game.dataFolder()).games().at(0).header.id, old.header.id);
    }

    void launchingResumesAndSoDoesTheStartPage()
    {
        GameWindow game(newGame_);
        fireOneShot(game);
        game.clickCell("Enemy waters", {0, 0}, Qt::RightButton);
        const auto body = recordOf(game).body;
        game.relaunch();
        QCOMPARE(recordOf(game).body, body);
        game.key(Qt::Key_W, Qt::ControlModifier);
        game.press("Continue");
        QCOMPARE(recordOf(game).body, body);
    }

    void aGameFromTheCommandLineSendsTheUnfinishedOneToTheHistory()
    {
        GameWindow game(newGame_);
        fireOneShot(game);
        const storage::Record first = recordOf(game);
        game.relaunch(newGame_);
        game.waitForComputer();
        const auto history = storage::History(game.dataFolder()).games();
        QCOMPARE(history.size(), 1U);
        QCOMPARE(history.front().header.id, first.header.id);
        QCOMPARE(QDir(game.dataFolder() + "/unfinished").entryList({"*.gridfire"}).size(), 1);
    }

    void aSavedGameOpensFromTheCommandLineOrADrop()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("R&D.gridfire");
        GameWindow game(newGame_);
        fireOneShot(game);
        const auto body = recordOf(game).body;
        game.window().files().save(path, recordOf(game));
        QCOMPARE(game.window().files().recent(), QStringList{path});

        game.relaunch(newGame_);
        drop(game, path);
        QCOMPARE(recordOf(game).body, body);
        game.relaunch(newGame_);
        game.relaunch({path});
        QCOMPARE(recordOf(game).body, body);
    }

    void aBadFileIsExplainedInPlainTextAndTheGameStays()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("<b>%2.gridfire");
        writeFile(path, R"({"format": "gridfire", "version": 7})");
        const GameWindow game(newGame_);
        fireOneShot(game);
        const storage::Record before = recordOf(game);
        drop(game, path);
        QVERIFY2(game.message().contains("<b>%2.gridfire") && game.message().contains("version 7"),
                 qPrintable(game.message()));
        QCOMPARE(recordOf(game), before);
    }

    void aDamagedAutosaveIsSetAsideAndReported()
    {
        GameWindow game(newGame_);
        fireOneShot(game);
        QDirIterator saves(game.dataFolder(), {"*.gridfire"}, QDir::Files, QDirIterator::Subdirectories);
        writeFile(saves.next(), "{\"format\": \"gridf");
        game.relaunch();
        QTRY_VERIFY(game.message().contains("cut short"));
    }

    void theWindowSizeIsRememberedAndDamagedSettingsFallBack()
    {
        GameWindow game;
        game.window().resize(700, 580);
        game.relaunch();
        QCOMPARE(game.window().size(), QSize(700, 580));

        writeFile(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
                  "\xff\xfe[[\n[look]\ntheme=7\nmotion=perhaps\n[battleship]\nrules=house\nhouse-width=900\n"
                  "house-ships=8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8\n[window]\ngeometry=@@@\n");
        const ui::kit::Preferences damaged;
        QCOMPARE(damaged.get(ui::kit::kThemeSetting), ui::kit::ThemeChoice::System);
        QVERIFY(damaged.get(ui::kit::kMotionSetting));
        QCOMPARE(ui::battleship_view::rememberedBattleshipOptions(damaged).rules.shipCount(), 8);
    }

    void f1OpensTheRules()
    {
        const GameWindow game(newGame_);
        game.key(Qt::Key_F1);
        const auto* text = qobject_cast<QTextBrowser*>(QApplication::activeModalWidget()->focusWidget());
        QVERIFY(text->toPlainText().contains("sinks every enemy ship"));
    }
};

GRIDFIRE_SUITE(MainWindowTest)

} // namespace gridfire::test

#include "main_window_test.moc"
