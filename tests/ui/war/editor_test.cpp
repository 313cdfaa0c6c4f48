#include "record/codec.h"
#include "storage/disk/files.h"
#include "ui/support/game_window.h"
#include "war/maps/library.h"
#include "war/maps/map_file.h"
#include "war/play/new_game.h"
#include "war/scenario/scenario.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>

using namespace gridfire;

class EditorTest : public QObject {
    Q_OBJECT

    struct Editor : test::GameWindow {
        explicit Editor(const QStringList& file = {}) : GameWindow(QStringList{"--edit"} + file) {}

        QString at(std::string_view cell) const { return cellLabel("Map", test::warCell(cell)); }
        void click(std::string_view cell, Qt::MouseButton mouseButton = Qt::LeftButton) const
        {
            clickCell("Map", test::warCell(cell), mouseButton);
        }
        void drag(std::string_view from, std::string_view to) const
        {
            QWindow* screen = window().windowHandle();
            QTest::mousePress(screen, Qt::LeftButton, {}, centreOf("Map", test::warCell(from)));
            QTest::mouseMove(screen, centreOf("Map", test::warCell(to)));
            QTest::mouseRelease(screen, Qt::LeftButton, {}, centreOf("Map", test::warCell(to)));
        }
        void undo() const { key(Qt::Key_Z, Qt::ControlModifier); }
        void showTab(int index) const
        {
            window().centralWidget()->findChild<QTabBar*>()->setCurrentIndex(index);
            settle();
        }
        void choose(const QString& text) const
        {
            for (QAction* action : window().centralWidget()->findChildren<QAction*>()) {
                if (action->text() == text &&
                    qobject_cast<QMenu*>(action->parent())->parentWidget()->isVisible())
                    action->trigger();
            }
            settle();
        }
        /// What has been drawn, by way of the clipboard.
        storage::MapFile map() const
        {
            choose("Copy its code");
            return *storage::readMapCode(QGuiApplication::clipboard()->text());
        }
        QStringList drafts() const { return storage::mapFilesIn(storage::draftsFolder(dataFolder())); }
    };

    static void pick(const test::GameWindow& window, const QString& title)
    {
        auto* list = QApplication::activeModalWidget()->findChild<QListWidget*>();
        list->setCurrentItem(list->findItems(title, Qt::MatchExactly).value(0));
        window.settle();
    }

private slots:
    void aStrokeIsMirroredLeavesNoGapAndIsUndoneWhole()
    {
        const Editor editor;
        editor.drag("D2", "H2");
        editor.click("E5");
        QVERIFY(editor.at("F2").contains("forest") && editor.at("E9").contains("forest"));
        editor.undo();
        QVERIFY(editor.at("E5").contains("plains") && editor.at("H2").contains("forest"));
        editor.undo();
        QVERIFY(editor.map().setup == storage::blankMap().setup);
        editor.press("Redo");
        QVERIFY(editor.at("D2").contains("forest"));
    }

    void theKeyboardDrawsAndALetterThatNamesACellKeepsTheBrush()
    {
        const Editor editor;
        editor.type("mf4");
        editor.key(Qt::Key_Return);
        QVERIFY2(editor.at("F4").contains("mountain"), qPrintable(editor.at("F4")));
        editor.key(Qt::Key_Left);
        editor.type("2");
        editor.key(Qt::Key_Space);
        QVERIFY(editor.at("E4").contains("Your tank") && editor.at("F7").contains("Enemy tank"));
        editor.key(Qt::Key_Delete);
        QVERIFY(!editor.at("F7").contains("tank"));
    }

    void resizingMirroringGoalsAndWordsAreAllUndone()
    {
        const Editor editor({"siege"});
        const storage::MapFile start = editor.map();
        editor.press("Width: fewer");
        QCOMPARE(editor.board("Map").boardScene().board().width, start.setup.map.layout.size.width - 1);
        editor.undo(); // The number beside that button has the focus.
        QVERIFY(editor.map() == start);
        editor.key(Qt::Key_Y, Qt::ControlModifier);
        editor.choose("Mirror your half");
        editor.showTab(2);
        editor.choose("Hold cells");
        editor.drag("E1", "F1");
        QVERIFY(editor.at("F1").contains("the enemy's goal"));
        editor.press("Remove");
        editor.showTab(3);
        for (QLineEdit* line : editor.window().centralWidget()->findChildren<QLineEdit*>()) {
            if (line->isVisible())
                line->setFocus();
        }
        editor.type("Zoe");
        for (int step = 0; step < 6; ++step) {
            QVERIFY(editor.button("Undo")->isEnabled());
            editor.undo();
        }
        QVERIFY(!editor.button("Undo")->isEnabled());
        QVERIFY(editor.map() == start);
    }

    void faultsShowOnTheMapAndTheDraftOutlivesTheWindow()
    {
        Editor editor;
        editor.press("Water");
        editor.drag("I1", "I2");
        editor.click("J2");
        QVERIFY(editor.at("J1").contains("cut off") && editor.status().contains("cut off"));
        QVERIFY(!editor.button("Try it")->isEnabled());
        editor.click("A1", Qt::RightButton);
        QVERIFY(editor.at("A1").contains("needs units"));
        // It is on disk without any farewell, as after a kill.
        QTRY_VERIFY(editor.drafts().size() == 1 &&
                    storage::readDraft(editor.drafts().front())->map.setup.map.layout.allBases().empty());
        editor.relaunch({"--edit"});
        QVERIFY(editor.at("J1").contains("cut off") && editor.status().contains("draft"));
    }

    void savingReplacesAHandWrittenFileOnlyWhenTold()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.gridfire");
        const QByteArray written = "// Mine\n" + encodeMap(storage::blankMap());
        QVERIFY(!storage::writeAtomically(path, written));
        Editor editor({path});
        editor.click("E2");
        editor.relaunch({"--edit", path});
        QVERIFY(editor.at("E2").contains("forest"));
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.message().contains("Replace"));
        QCOMPARE(*storage::readBytes(path), written);
        editor.press("Replace");
        editor.click("F2");
        editor.press("Save");
        QCOMPARE(storage::readMapFile(path)->setup.map.cover().size(), 4);
        QVERIFY(editor.drafts().empty());
    }

    void aPlayedGameIsNeverSavedOver()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("played.gridfire");
        storage::Record game = control::newRecord(control::WarOptions{.map = storage::blankMap()});
        game.body.as<storage::WarBody>().moves.emplace_back(war::Surrender{Seat::First});
        const QByteArray written = encode(game);
        QVERIFY(!storage::writeAtomically(path, written));
        const Editor editor({path});
        editor.click("E2");
        editor.press("Save");
        QVERIFY2(editor.status().contains("among your maps"), qPrintable(editor.status()));
        QCOMPARE(*storage::readBytes(path), written);
    }

    void tryingItLeavesTheUnfinishedWarAloneAndComesBack()
    {
        test::GameWindow window({"--game", "war", "--seed", "1"});
        const storage::Record war = window.record();
        window.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        window.clickCell("Map", {4, 1});
        window.press("Try it");
        QVERIFY(window.cellLabel("Battlefield", {0, 0}).contains("Your base"));
        window.press("Back to the editor");
        QVERIFY(window.cellLabel("Map", {4, 1}).contains("forest") && window.button("Undo")->isEnabled());
        window.press("Back");
        QVERIFY(window.record() == war);
    }

    void isItFairTellsALopsidedMapAndCanBeCancelled()
    {
        const Editor editor({"duel"});
        QCOMPARE(editor.map().notes.title.size(), 1U);
        editor.press("Is it fair?");
        editor.press("Cancel");
        QVERIFY(editor.status().contains("Ready"));
        editor.button("Symmetry")->click();
        editor.press("Enemy tank");
        editor.drag("C1", "C3");
        editor.press("Enemy soldier");
        editor.drag("A3", "B3");
        editor.drag("D1", "D3");
        editor.press("Enemy artillery");
        editor.drag("A4", "B4");
        editor.press("Is it fair?");
        QVERIFY(QTest::qWaitFor([&] { return editor.status().contains("Your side won"); }, 60'000));
        QVERIFY2(editor.status().contains("favours the enemy"), qPrintable(editor.status()));
        QVERIFY(editor.at("A1").contains("attacked"));
        editor.undo();
        QVERIFY(!editor.at("A1").contains("attacked"));
    }

    void aPastedMapCanBeKeptAndPlayed()
    {
        test::GameWindow window;
        storage::MapFile map = storage::builtInMap("duel");
        map.notes = {.title = {{"en", "<b>Mine & yours"}}};
        QGuiApplication::clipboard()->setText("Look: " + codeOf(map));
        window.key(Qt::Key_V, Qt::ControlModifier);
        window.press("Keep this map");
        QCOMPARE(storage::mapFilesIn(storage::mapsFolder(window.dataFolder())).size(), 1);
        window.press("Choose");
        window.press("Start");
        QVERIFY(window.record().body.as<storage::WarBody>().setup.map == map.setup.map);
    }

    void theNewGameDialogPicksAnyMap()
    {
        test::GameWindow window({"--map", "islands", "--level", "major"});
        QVERIFY(window.record().seats == storage::personAgainst(war::Level::Major));
        window.key(Qt::Key_N, Qt::ControlModifier);
        window.press("Generated. Choose another…");
        pick(window, "Citadel");
        const QString facts = window.button("Choose")->accessibleDescription();
        QVERIFY2(facts.contains("Hold") && !facts.contains("so far"), qPrintable(facts));
        window.press("Choose");
        window.press("Start");
        QVERIFY(window.record().body.as<storage::WarBody>().setup == storage::builtInMap("citadel").setup);
    }
};

GRIDFIRE_SUITE(EditorTest)

#include "editor_test.moc"
