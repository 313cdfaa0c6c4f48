#include "common/text.h"
#include "support/release_samples.h"
#include "ui/shell/history/archive_page.h"
#include "ui/support/game_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDirIterator>
#include <QLabel>
#include <QStandardPaths>
#include <QTabBar>
#include <QTreeView>

namespace gridfire::test {

class ReleaseTest : public QObject {
    Q_OBJECT

    QTemporaryDir settingsHome_;

    static void copyFile(const QString& from, const QString& to)
    {
        QFile::remove(to);
        QVERIFY(QFileInfo(to).dir().mkpath(".") && QFile::copy(from, to));
        QVERIFY(QFile::setPermissions(to, QFile::ReadOwner | QFile::WriteOwner));
    }

    /// The first launch after an upgrade.
    void upgrade(GameWindow& game, const QStringList& arguments = {}) const
    {
        const QDir data(releaseSample("data"));
        for (QDirIterator files(data.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            copyFile(path, game.dataFolder() + '/' + data.relativeFilePath(path));
        }
        game.keepSettingsIn(settingsHome_.filePath(QTest::currentTestFunction()));
        copyFile(releaseSample("settings.ini"),
                 QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini");
        game.relaunch(arguments + QStringList{"--lang", "en"});
    }

    static QJsonDocument autosaveOf(const GameWindow& game, const QString& kind)
    {
        game.waitForComputer();
        return jsonIn(game.dataFolder() + "/unfinished/" + kind + ".gridfire");
    }

    static void openArchive(const GameWindow& game, Qt::Key shortcut)
    {
        game.key(shortcut, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!game.window().findChild<ui::history::ArchivePage*>()->loading(), 60'000);
        GameWindow::settle();
    }

    static void playOpening(const GameWindow& game, const QStringList& moves)
    {
        game.waitForComputer();
        game.key(Qt::Key_R, Qt::ControlModifier);
        game.key(Qt::Key_Return, Qt::ControlModifier);
        for (const QString& move : moves.filter("first")) {
            game.waitForComputer();
            game.clickCell("Enemy waters", parseCell(move.section(' ', 1, 1).toStdString()).value());
        }
    }

    static int turnsEnded(const GameWindow& game)
    {
        return static_cast<int>(autosaveOf(game, "war")["moves"].toVariant().toStringList().count("end"));
    }

    static void endTurn(const GameWindow& game)
    {
        const int before = turnsEnded(game);
        // The page passes over a press that could be the echo of the last.
        const auto pressed = [&] {
            game.key(Qt::Key_Escape);
            game.key(Qt::Key_Return, Qt::ControlModifier);
            return turnsEnded(game) > before;
        };
        for (const QDeadlineTimer patience(60'000); !pressed(); QTest::qWait(50))
            QVERIFY(!patience.hasExpired());
    }

private slots:
    void initTestCase() { QApplication::setDoubleClickInterval(0); }

    void theSettingsHold()
    {
        GameWindow game;
        upgrade(game);
        QCOMPARE(game.window().size(), QSize(780, 580));
        QCOMPARE(game.window().files().recent(),
                 (QStringList{"/Games/Zoë, won.gridfire", "/Games/first win.gridfire"}));

        game.relaunch({"--game", "battleship"});
        const QJsonValue rules = autosaveOf(game, "battleship")["rules"];
        QCOMPARE(rules["width"], 8);
        QCOMPARE(rules["height"], 7);
        QCOMPARE(rules["fleet"], (QJsonArray{4, 3, 2}));
    }

    void theUnfinishedBattleGoesOn()
    {
        GameWindow game;
        upgrade(game);
        const QJsonObject released = jsonIn(releaseSample("data/unfinished/battleship.gridfire")).object();
        const QStringList moves = released["moves"].toVariant().toStringList();
        QCOMPARE(game.cellLabel("Enemy waters", *parseCell(moves.last().section(' ', 1, 1).toStdString()))
                     .section(", ", 1),
                 "hit");
        // The sample's last two shots hit its first ship, which has four decks.
        const QString ship = released["setup"]["fleets"]["second"][0].toString();
        Cell deck = *parseCell(ship.chopped(2).toStdString());
        (ship.contains('h') ? deck.x : deck.y) += 2;
        game.clickCell("Enemy waters", deck);

        QJsonObject expected = released;
        expected.remove("last_move");
        expected["version"] = 3;
        expected["moves"] = QJsonArray::fromStringList(
            moves + QStringList("first " + QString::fromStdString(toText(deck)) + " hit"));
        QCOMPARE(whatChanged(expected, autosaveOf(game, "battleship").object()), "");
    }

    void theUnfinishedWarGoesOn()
    {
        GameWindow game;
        upgrade(game, {releaseSample("data/unfinished/war.gridfire")});
        QJsonObject released = jsonIn(releaseSample("data/unfinished/war.gridfire")).object();
        const QStringList moves = released.take("moves").toVariant().toStringList();
        released.remove("last_move");
        released["version"] = 3;
        endTurn(game);
        const QJsonDocument saved = autosaveOf(game, "war");
        QCOMPARE(whatChanged(released, saved.object()), "");
        QCOMPARE(saved["moves"].toVariant().toStringList().mid(0, moves.size()), moves);
        QCOMPARE(turnsEnded(game), moves.count("end") + 2);
    }

    void everyGameOfTheHistoryIsListedAndReplays()
    {
        constexpr int kGames = 8;
        GameWindow game;
        upgrade(game);
        for (int row = 0; row < kGames; ++row) {
            openArchive(game, Qt::Key_H);
            auto* table = game.window().findChild<QTreeView*>();
            QCOMPARE(table->model()->rowCount(), kGames);
            table->setCurrentIndex(table->model()->index(row, 0));
            game.press("Replay");
            QCOMPARE(game.message(), "");
            QVERIFY(game.window().findChild<ui::history::ArchivePage*>() == nullptr);
        }
    }

    void theAdmiralsShotsStillFollowFromWhatItHadLearnt()
    {
        GameWindow game(
            {releaseSample("data/history/battleship-8c258644-5d61-4662-893e-7ed407f82ac5.gridfire")});
        game.window().findChild<QTabBar*>()->setCurrentIndex(2);
        GameWindow::settle();
        game.button("Check its shots")->click();
        const auto tells = [](const QLabel* label) {
            return label->isVisible() && label->text().contains("same 20 shot");
        };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(game.window().findChildren<QLabel*>(), tells), 60'000);
    }

    void aSeedGivesTheSameGame_data() { addSignatureRows("window-signatures.json"); }

    void aSeedGivesTheSameGame()
    {
        QFETCH(QString, arguments);
        QFETCH(QJsonObject, released);
        constexpr int kTurnsOfAWar = 4;
        const GameWindow game(arguments.split(' '));
        const QString kind = arguments.section(' ', 1, 1);
        if (kind == "battleship")
            playOpening(game, released["moves"].toString().split(", "));
        for (int turn = 0; kind == "war" && turn < kTurnsOfAWar; ++turn)
            endTurn(game);
        compareWithSignature(autosaveOf(game, kind), released);
    }
};

GRIDFIRE_SUITE(ReleaseTest)

} // namespace gridfire::test

#include "release_test.moc"
