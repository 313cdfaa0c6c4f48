#include "battleship/play/battleship_seat_view.h"
#include "battleship/play/new_game.h"
#include "battleship/record/summary.h"
#include "storage/disk/files.h"
#include "support/battleship_record.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/line_chart.h"
#include "ui/shell/history/archive_page.h"
#include "ui/shell/history/history_words.h"
#include "ui/shell/result/game_result.h"
#include "ui/support/game_window.h"
#include "war/record/summary.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QSettings>
#include <QTreeView>

namespace gridfire::test {

class HistoryTest : public QObject {
    Q_OBJECT

    enum class Ending { Won, WonAssisted, Surrendered, Unfinished };

    struct Played {
        Ending ending;
        int misses = 0; ///< At most 4. Two hits follow them.
        battleship::Level level = battleship::Level::Cadet;
        int side = 5;
    };

    /// Both ships lie on A5-B5, and both sides waste their shots along the top row.
    static storage::Record recordOf(const Played& played)
    {
        const battleship::Rules rules{{played.side, played.side}, {2}};
        const battleship::Fleet fleet{*battleship::parseShip("A5h2")};
        storage::BattleshipBody body =
            storage::bodyOf(battleship::Game({rules, Seat::First, {fleet, fleet}}));
        for (int x = 0; x < played.misses; ++x) {
            for (const Seat seat : kSeats)
                body.moves.push_back(battleship::Move::fire(seat, {x, 0}));
        }
        body.moves.push_back(battleship::Move::fire(Seat::First, {0, 4}));
        if (played.ending == Ending::Surrendered)
            body.moves.push_back(battleship::Move::surrender(Seat::First));
        else if (played.ending != Ending::Unfinished)
            body.moves.push_back(battleship::Move::fire(Seat::First, {1, 4}));
        storage::Record record{storage::newHeader(static_cast<Seed>(played.misses)), body,
                               storage::personAgainst(played.level)};
        record.header.assisted = played.ending == Ending::WonAssisted;
        return record;
    }

    /// The oldest first, a day apart.
    static void fill(const GameWindow& game)
    {
        const std::vector<Played> games{{Ending::Won, 3, battleship::Level::Admiral, 6},
                                        {Ending::Surrendered, 1},
                                        {Ending::Won, 2},
                                        {Ending::WonAssisted, 0},
                                        {Ending::Unfinished, 4}};
        QDir().mkpath(game.dataFolder() + "/history");
        int number = 0;
        for (const Played& played : games) {
            storage::Record record = recordOf(played);
            record.header.lastMove = record.header.started = record.header.started.addDays(++number - 10);
            QVERIFY(!storage::writeRecord(storage::numberedPath(game.dataFolder() + "/history/game", number),
                                          record));
        }
    }

    static void waitForGames(const GameWindow& game)
    {
        QTRY_VERIFY(!game.window().findChild<ui::history::ArchivePage*>()->loading());
        GameWindow::settle();
    }

    static void open(const GameWindow& game, Qt::Key shortcut)
    {
        game.key(shortcut, Qt::ControlModifier);
        waitForGames(game);
    }

    static QString notice(const GameWindow& game)
    {
        return game.window().centralWidget()->accessibleDescription();
    }

    template <class Widget>
    static Widget& named(const GameWindow& game, const char* name)
    {
        const auto widgets = game.window().findChildren<Widget*>();
        return **std::ranges::find_if(widgets, [&](const QWidget* widget) {
            return widget->isVisible() && widget->accessibleName().section(" · ", 0, 0) == name;
        });
    }

    static void choose(const GameWindow& game, const char* box, int index)
    {
        named<QComboBox>(game, box).setCurrentIndex(index);
        GameWindow::settle();
    }

    static QStringList rows(const QTreeView& table)
    {
        QStringList lines = column(table, 0);
        for (int index = 1; index < table.model()->columnCount(); ++index) {
            const QStringList cells = column(table, index);
            for (int row = 0; row < lines.size(); ++row)
                lines[row] += ' ' + cells[row];
        }
        return lines;
    }

    static QString figure(const GameWindow& game, const char* name)
    {
        return named<ui::kit::Figure>(game, name).accessibleDescription();
    }

    static QStringList column(const QTreeView& table, int index)
    {
        QStringList texts;
        for (int row = 0; row < table.model()->rowCount(); ++row)
            texts << table.model()->index(row, index).data().toString();
        return texts;
    }

private slots:
    void bothPagesSayWhenThereIsNothingYet()
    {
        const GameWindow game;
        open(game, Qt::Key_H);
        QVERIFY(notice(game).startsWith("No games yet"));
        QVERIFY(!game.button("Replay")->isEnabled());
        open(game, Qt::Key_T);
        QVERIFY(notice(game).startsWith("Nothing to count yet"));
        QVERIFY(!game.button("Reset…")->isEnabled());
        game.press("Back");
        QVERIFY(game.window().findChild<ui::history::ArchivePage*>() == nullptr);
    }

    void theHistoryListsTheLatestFirstAndOpensTheChosenRow()
    {
        const GameWindow game;
        fill(game);
        open(game, Qt::Key_H);
        auto& table = named<QTreeView>(game, "Past games");
        QCOMPARE(column(table, ui::history::ResultColumn),
                 (QStringList{"Unfinished", "Won (assisted)", "Won", "Surrendered", "Won"}));

        table.sortByColumn(ui::history::OpponentColumn, Qt::DescendingOrder);
        game.key(Qt::Key_Home);
        game.press("Replay");
        QVERIFY(game.status().contains("Opponent: Admiral."));

        game.key(Qt::Key_Escape);
        waitForGames(game);
        QCOMPARE(named<QTreeView>(game, "Past games").currentIndex().row(), 4);
    }

    void aGameThatHasGoneIsExplained()
    {
        const GameWindow game;
        fill(game);
        open(game, Qt::Key_H);
        QVERIFY(QFile::remove(game.dataFolder() + "/history/game-5.gridfire"));
        game.key(Qt::Key_Return);
        QVERIFY(game.message().contains("game-5.gridfire"));
    }

    void aRowIsDeletedByKeyOrButtonOnceConfirmed()
    {
        const GameWindow game;
        fill(game);
        const QDir folder(game.dataFolder() + "/history");
        QVERIFY(QFile::copy(folder.filePath("game-4.gridfire"), folder.filePath("copy.gridfire")));
        open(game, Qt::Key_H);
        const auto results = [&] {
            return column(named<QTreeView>(game, "Past games"), ui::history::ResultColumn);
        };
        game.key(Qt::Key_Down);
        game.key(Qt::Key_Backspace);
        QVERIFY(game.message().contains("Won (assisted)"));
        game.press("Cancel");
        QCOMPARE(results().size(), 5);

        game.key(Qt::Key_Delete);
        game.press("Delete");
        QCOMPARE(results(), (QStringList{"Unfinished", "Won", "Surrendered", "Won"}));
        QCOMPARE(folder.entryList(QDir::Files).size(), 4);

        named<QTreeView>(game, "Past games").sortByColumn(ui::history::OpponentColumn, Qt::DescendingOrder);
        game.key(Qt::Key_Home);
        for (int left = 3; left >= 0; --left) {
            game.press("Delete…");
            game.press("Delete");
            QVERIFY(!folder.exists("game.gridfire")); // The admiral's, which went first.
            QCOMPARE(folder.entryList(QDir::Files).size(), left);
        }
        QVERIFY(notice(game).startsWith("No games yet"));
        QVERIFY(game.button("Back")->hasFocus());
    }

    void statisticsOpenOnAllGamesWithEachOpponentsScore()
    {
        const GameWindow game;
        fill(game);
        open(game, Qt::Key_T);
        QCOMPARE(figure(game, "Played"), "4");
        QCOMPARE(figure(game, "Left unfinished"), "1");
        auto& table = named<QTreeView>(game, "Battleship");
        QCOMPARE(rows(table), (QStringList{"Cadet 2 1 1", "Sailor – – –", "Captain – – –", "Admiral 1 0 0"}));

        table.setFocus();
        game.key(Qt::Key_End);
        game.key(Qt::Key_Return);
        QCOMPARE(named<QComboBox>(game, "Opponent").currentText(), "Admiral");
        QCOMPARE(figure(game, "Best win"), "5, shots, unassisted");
    }

    void twoPeopleAreNamedInPlainTextAndScoredApart()
    {
        const GameWindow game;
        QDir().mkpath(game.dataFolder() + "/history");
        int number = 0;
        for (const auto& [first, second, ending] :
             {std::tuple("<b>%2", "Ann", Ending::Won), std::tuple("ann", "<B>%2", Ending::Surrendered),
              std::tuple("Ann", "<b>%2", Ending::Unfinished)}) {
            storage::Record record = recordOf({ending});
            record.seats = {storage::Person{first}, storage::Person{second}};
            record.header.lastMove = record.header.lastMove.addDays(++number - 10);
            QVERIFY(!storage::writeRecord(storage::numberedPath(game.dataFolder() + "/history/game", number),
                                          record));
        }
        open(game, Qt::Key_H);
        const auto& table = named<QTreeView>(game, "Past games");
        QCOMPARE(column(table, ui::history::OpponentColumn).last(), "<b>%2 against Ann");
        QCOMPARE(column(table, ui::history::ResultColumn),
                 (QStringList{"Unfinished", "Winner: <B>%2", "Winner: <b>%2"}));
        QVERIFY(table.model()
                    ->index(0, ui::history::OpponentColumn)
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains("&lt;b&gt;"));

        open(game, Qt::Key_T);
        QCOMPARE(figure(game, "Played"), "2, between two people: 2");
        QCOMPARE(figure(game, "Wins"), "0, against the computer");
        QCOMPARE(rows(named<QTreeView>(game, "Battleship")).last(), "<b>%2 against Ann 2 0 1");
    }

    void statisticsCountTheFinishedGames()
    {
        const GameWindow game;
        fill(game);
        open(game, Qt::Key_T);
        choose(game, "Game", 1);
        QCOMPARE(figure(game, "Played"), "4, assisted: 1");
        QCOMPARE(figure(game, "Won"), "3, 75%");
        QCOMPARE(figure(game, "Left unfinished"), "1");
        QCOMPARE(figure(game, "Winning streak"), "0, longest: 2");
        QCOMPARE(figure(game, "Best win"), "4, shots, unassisted");
        QCOMPARE(figure(game, "Average win"), "3.0, shots");
        const auto trend = named<ui::kit::LineChart>(game, "Shots in your latest wins").series();
        QCOMPARE(trend[1].values, (std::vector<double>{4, 2}));
        QCOMPARE(trend[0].values[1], 3.0);
        QCOMPARE(game.cellLabel("Where you place ships", {1, 4}), "B5, 100%");
        QCOMPARE(game.cellLabel("Where you shoot first", {1, 0}), "B1, 33%");
    }

    void statisticsSayWhatTheAdmiralHasNoticed()
    {
        GameWindow game;
        QDir().mkpath(game.dataFolder() + "/history");
        for (int misses = 0; misses <= 4; ++misses) {
            QVERIFY(
                !storage::writeRecord(storage::numberedPath(game.dataFolder() + "/history/game", misses + 1),
                                      recordOf({Ending::Won, misses})));
        }
        open(game, Qt::Key_T);
        choose(game, "Game", 1);
        const auto* note = game.window().findChild<QLabel*>("habits");
        QTRY_COMPARE(note->text(), "The admiral has noticed that you keep putting ships on the same cells. "
                                   "It keeps its own away from where you shoot first.");
        QVERIFY(note->isVisible());
    }

    void theAdmiralWarnsOfALayoutThatItKnowsAndOwnsUpAfterwards()
    {
        GameWindow game;
        QDir().mkpath(game.dataFolder() + "/history");
        for (int misses = 0; misses <= 4; ++misses) {
            QVERIFY(
                !storage::writeRecord(storage::numberedPath(game.dataFolder() + "/history/game", misses + 1),
                                      recordOf({Ending::Won, misses})));
        }
        game.window().controller().start(control::newRecord(
            control::BattleshipOptions{.rules = {{5, 5}, {2}}, .level = battleship::Level::Admiral}));
        auto& view = game.seatView<control::BattleshipSeatView>();
        view.setDraft({battleship::parseShip("A5h2")});
        QTRY_VERIFY(game.status().contains("expects a layout like this"));
        QVERIFY(game.status().contains("the same cells"));
        view.setDraft({battleship::parseShip("C2v2")});
        QVERIFY(game.status().contains("Your fleet is ready."));

        view.setDraft({battleship::parseShip("A5h2")});
        view.confirmFleet();
        view.surrender();
        QVERIFY(ui::result::resultOf(game.record())
                    ->lessons.at(0)
                    .text.contains("the same cells. It counted on that"));
    }

    void olderGamesAreRatedOnceAndCharted()
    {
        const GameWindow game;
        fill(game);
        const auto charted = [&] {
            open(game, Qt::Key_T);
            choose(game, "Game", 1);
            const auto& chart = named<ui::kit::LineChart>(game, "Shots with ordinary luck (fewer is better)");
            static_cast<void>(QTest::qWaitFor(
                [&] { return chart.series().size() == 2 && chart.series()[1].values.size() == 2; }, 30'000));
            return chart.accessibleDescription();
        };
        const QString first = charted();
        QVERIFY2(first.contains("Each game: from") && first.contains("Captain: "), qPrintable(first));
        {
            QSettings kept(game.dataFolder() + "/ratings.ini", QSettings::IniFormat);
            QCOMPARE(kept.allKeys().size(), 2); // Not the game surrendered after two shots, nor that on 6×6.
            for (const QString& key : kept.allKeys())
                kept.setValue(key, 21);
        }
        game.key(Qt::Key_Escape);
        QVERIFY(charted().contains("Each game: from 21 to 21"));
    }

    void filtersNarrowTheCount()
    {
        const GameWindow game;
        fill(game);
        open(game, Qt::Key_T);
        choose(game, "Game", 1);
        game.button("Count assisted games")->click();
        QCOMPARE(figure(game, "Played"), "3");
        choose(game, "Rules", 2);
        QCOMPARE(figure(game, "Played"), "1");
        QCOMPARE(game.board("Where you place ships").boardScene().board().width, 6);
        named<QComboBox>(game, "Opponent").setCurrentText("Cadet");
        QVERIFY(notice(game).startsWith("No such games yet"));
        named<QComboBox>(game, "Game").setCurrentText("State of War");
        QVERIFY(notice(game).startsWith("Nothing to count yet"));
        QVERIFY(named<QComboBox>(game, "Opponent").findText("General") > 0);
    }

    void resetAsksFirstAndKeepsTheGames()
    {
        const GameWindow game;
        fill(game);
        open(game, Qt::Key_T);
        game.press("Reset…");
        game.press("Cancel");
        open(game, Qt::Key_T);
        QCOMPARE(figure(game, "Wins"), "3, against the computer");

        game.press("Reset…");
        game.press("Reset");
        waitForGames(game);
        QVERIFY(notice(game).startsWith("Nothing to count yet"));
        open(game, Qt::Key_H);
        QCOMPARE(named<QTreeView>(game, "Past games").model()->rowCount(), 5);
    }

    void aResetThatCannotBeWrittenIsReported()
    {
        const GameWindow game;
        fill(game);
        open(game, Qt::Key_T);
        QVERIFY(QDir().mkpath(game.dataFolder() + "/statistics-since.txt/in-the-way"));
        game.press("Reset…");
        game.press("Reset");
        QVERIFY(game.message().contains("could not be reset"));
    }

    void tabGoesRoundEveryControl()
    {
        const GameWindow game;
        fill(game);
        for (const auto& [shortcut, controls] : {std::pair(Qt::Key_H, 4), std::pair(Qt::Key_T, 6)}) {
            open(game, shortcut);
            QSet<const QWidget*> visited;
            for (int press = 0; press < controls; ++press) {
                game.key(Qt::Key_Tab);
                visited << game.window().focusWidget();
            }
            QCOMPARE(visited.size(), controls);
            QVERIFY(visited.contains(game.button("Back")));
        }
    }

    void differentRulesHaveDifferentNames()
    {
        battleship::Rules oneShotEach = battleship::russianRules();
        oneShotEach.turn = battleship::TurnRule::Alternate;
        QCOMPARE(ui::history::HistoryWords::rules(storage::rulesetOf(battleship::russianRules())),
                 "Russian rules");
        QCOMPARE(ui::history::HistoryWords::rules(storage::rulesetOf(oneShotEach)),
                 "Russian rules · One shot each");
        QCOMPARE(ui::history::HistoryWords::rules(storage::rulesetOf(battleship::Rules{{6, 7}, {3, 2}})),
                 "House rules · 6×7 · 3 2 · Keep apart · Again on a hit");
        QCOMPARE(
            ui::history::HistoryWords::rules(storage::rulesetOf(war::Variant{.extras = war::Extras::none()})),
            "No extras");
        QCOMPARE(ui::history::HistoryWords::rules(
                     storage::rulesetOf(war::Variant{.extras = {.weather = false, .centre = false}})),
                 "Upgrades · Events");
    }
};

GRIDFIRE_SUITE(HistoryTest)

} // namespace gridfire::test

#include "history_test.moc"
