#include "battleship/play/new_game.h"
#include "storage/disk/files.h"
#include "support/release_samples.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/kit/settings/settings.h"
#include "ui/support/game_window.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QStandardPaths>

namespace gridfire::test {

class FilesTest : public QObject {
    Q_OBJECT

    static QByteArray contentsOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void writeFile(const QString& path, const QByteArray& bytes)
    {
        QFile file(path);
        QVERIFY(QFileInfo(path).dir().mkpath(".") && file.open(QIODevice::WriteOnly) &&
                file.write(bytes) == bytes.size());
    }

    /// As a native dialog does it, which asks only about the very name that was typed.
    static void saveAs(const GameWindow& game, const QString& typed)
    {
        game.window().files().askToSave(*game.window().navigator().shownRecord());
        auto* dialog = game.window().findChild<QFileDialog*>();
        emit dialog->fileSelected(typed);
        dialog->reject();
        GameWindow::settle();
    }

private slots:
    void aSuffixIsAddedButReplacesNothingUnasked()
    {
        const QTemporaryDir folder;
        const QString kept = folder.filePath("keep.gridfire");
        writeFile(kept, "precious");
        const GameWindow game({"--game", "war"});
        saveAs(game, folder.filePath("new"));
        QVERIFY(storage::readRecord(folder.filePath("new.gridfire")).ok());

        saveAs(game, folder.filePath("keep"));
        QVERIFY(game.message().contains("keep.gridfire already exists"));
        game.press("Cancel");
        QCOMPARE(contentsOf(kept), "precious");
        saveAs(game, folder.filePath("keep"));
        game.press("Replace");
        QVERIFY(storage::readRecord(kept).ok());
    }

    void theWindowGivesTheReasonThatTheCommandLineGives()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("edited.gridfire");
        const GameWindow game;
        for (const auto& [from, to, reason] :
             {std::tuple("\"width\": 10", "\"width\": 21", "a board is 5 to 20 cells each way"),
              std::tuple("\"moves\": [", R"("moves": ["first Z1", "second Z1",)", "move 1")}) {
            writeFile(path,
                      contentsOf(releaseSample("data/unfinished/battleship.gridfire")).replace(from, to));
            const storage::ReadError error = storage::readRecord(path).error();
            QVERIFY(describe(error).contains(reason) && !error.reason.isEmpty());
            game.window().files().open(path);
            QVERIFY2(game.message().endsWith(error.reason), qPrintable(game.message()));
            game.press("OK");
        }
    }

    void aWarThatTheArenaDrewOpensAsADraw()
    {
        const GameWindow game;
        game.window().files().open(secondReleaseSample("arena-draw.gridfire"));
        GameWindow::settle();
        game.key(Qt::Key_End);
        QVERIFY2(game.status().contains("The game is a draw"), qPrintable(game.status()));
        QVERIFY(game.window().controller().match() == nullptr);
    }

    void aScenariosAuthorIsShownWithItsTitle()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("ford.gridfire");
        writeFile(path, contentsOf(secondReleaseSample("ford.gridfire"))
                            .replace("\"title\"", R"("author": "Zoë <b>", "title")"));
        const GameWindow game;
        game.window().files().open(path);
        GameWindow::settle();
        QVERIFY(std::ranges::any_of(game.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text() == "The ford, by Zoë <b>" &&
                   label->textFormat() == Qt::PlainText;
        }));
    }

    void aFileWithAnyNameIsOneLineOfTheRecentList()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("a\nb, \x1b.gridfire");
        GameWindow game({"--game", "war"});
        saveAs(game, path);
        game.relaunch();
        QCOMPARE(game.window().files().recent(), QStringList{path});

        QMenu* menu = game.window().menuBar()->findChild<QMenu*>();
        emit menu->aboutToShow();
        QVERIFY(std::ranges::any_of(menu->findChildren<QAction*>(), [](const QAction* action) {
            return action->text().endsWith("a b, ?.gridfire");
        }));
#else
        QSKIP("No file can have such a name");
#endif
    }

    void settingsWrittenByHandAreReadAsMeant()
    {
        const QTemporaryDir home;
        qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
        writeFile(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
                  "\xEF\xBB\xBF[Look]\r\nTheme = Dark\r\nmotion=no\r\n\r\n"
                  "[battleship]\r\nrules=house\r\nhouse-ships=4,3,2\r\n");
        ui::kit::Preferences preferences;
        QCOMPARE(preferences.get(ui::kit::kThemeSetting), ui::kit::ThemeChoice::Dark);
        QVERIFY(!preferences.get(ui::kit::kMotionSetting));
        QCOMPARE(ui::battleship_view::rememberedBattleshipOptions(preferences).rules.fleet,
                 (std::vector{4, 3, 2}));

        preferences.set(ui::kit::kThemeSetting, ui::kit::ThemeChoice::Paper);
        QCOMPARE(ui::kit::Preferences().get(ui::kit::kThemeSetting), ui::kit::ThemeChoice::Paper);
    }
};

GRIDFIRE_SUITE(FilesTest)

} // namespace gridfire::test

#include "files_test.moc"
