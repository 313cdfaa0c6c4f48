#include "battleship/record/summary.h"
#include "games.h"
#include "record/codec.h"
#include "storage/disk/files.h"
#include "storage/disk/history.h"
#include "storage/disk/history_index.h"
#include "support/release_samples.h"
#include "support/suite.h"
#include "war/record/body.h"

#include <QDir>
#include <QTemporaryDir>

namespace gridfire::storage {

class HistoryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> root_;

    History history() const { return History(root_->path()); }
    QString indexFile() const { return root_->filePath("history.index"); }

    QString add(const Record& record) const
    {
        const QString path = root_->filePath("incoming");
        putFile(path, encode(record));
        return *history().takeOver(path, record);
    }

private slots:
    void init() { root_.emplace(); }

    void listsTheLatestFirstFromThePersonsSide()
    {
        Record older = quickLoss();
        older.header.lastMove = older.header.lastMove.addDays(-1);
        add(quickWin(3));
        add(older);
        const auto games = history().games();
        QCOMPARE(games.size(), 2U);
        QCOMPARE(games[0].verdict, Verdict::Won);
        QCOMPARE(games[0].length, 5);
        QCOMPARE(playIn(games[0]).shots.back(), (Cell{1, 4}));
        QCOMPARE(toText(playIn(games[0]).fleet), "A1h2");
        QCOMPARE(games[1].verdict, Verdict::Lost);
        QVERIFY(*readRecord(games[1].path) == older);
    }

    void keepsAGameOnceAtItsFurthestPoint()
    {
        const Record game = quickWin(3);
        for (const int moves : {2, 6, 4})
            add(cutTo(game, moves));
        QCOMPARE(history().games().size(), 1U);
        QCOMPARE(history().games()[0].moves, 6);
        QVERIFY(!QFileInfo::exists(root_->filePath("incoming")));
    }

    void keepsTwoEndingsOfOneGame()
    {
        const Record lost = quickLoss();
        const QString first = add(lost);
        add({lost.header, quickWin().body, lost.seats});
        QCOMPARE(add(lost), first);
        QVERIFY(*readRecord(first) == lost);
        QCOMPARE(history().games().size(), 2U);
    }

    void aGameIsOneGameWhateverItsFilesAreCalled()
    {
        const Record game = quickWin(3);
        putFile(root_->filePath("history/b.gridfire"), encode(game));
        putFile(root_->filePath("history/b (copy).gridfire"), encode(game).replace("\n", "\r\n"));
        putFile(root_->filePath("history/a half.gridfire"), encode(cutTo(game, 4)));
        add(game);
        QCOMPARE(history().standings().score(kBattleship, battleship::Level::Sailor), (Score{1, 0, 0}));
        QCOMPARE(history().standings().streak(kBattleship), 1);

        const QString other = add(quickLoss());
        const auto games = history().games();
        QVERIFY(!History::remove(*std::ranges::find(games, Verdict::Won, &GameSummary::verdict)));
        QCOMPARE(QDir(root_->filePath("history")).entryList(QDir::Files),
                 QStringList(QFileInfo(other).fileName()));
    }

    void aDeletedEndingDoesNotHideTheOtherFromTheNextSave()
    {
        const Record lost = quickLoss();
        const Record won{lost.header, quickWin().body, lost.seats};
        const QString first = add(lost);
        const QString second = add(won);
        QVERIFY(QFile::remove(first));
        QCOMPARE(add(won), second);
    }

    void aGameFromTheFutureIsNotTheLatest()
    {
        Record future = quickLoss();
        future.header.lastMove = future.header.lastMove.addYears(10);
        add(future);
        add(quickWin());
        QCOMPARE(history().games().front().verdict, Verdict::Won);
        QCOMPARE(history().standings().streak(kBattleship), 1);

        QVERIFY(!history().resetStatistics(history().games()));
        QVERIFY(history().counted(history().games()).empty());
    }

    void aResetUnderAWrongClockStopsNothingFromCounting()
    {
        const QString resetFile = root_->filePath("statistics-since.txt");
        const QByteArray future =
            QDateTime::currentDateTimeUtc().addYears(10).toString(Qt::ISODate).toLatin1();
        add(quickLoss());
        QVERIFY(!history().resetStatistics(history().games()));
        const QByteArray text = fileBytes(resetFile);
        putFile(resetFile, future + text.mid(text.indexOf('\n')));
        add(quickWin());
        QCOMPARE(history().standings().score(kBattleship, battleship::Level::Sailor), (Score{1, 0, 0}));

        putFile(resetFile, future + '\n'); // As release 1.0.0 wrote it.
        QCOMPARE(history().counted(history().games()).size(), 2U);
    }

    void theReleasesHistoryAndResetStillCount()
    {
        const QDir released(test::releaseSample("data"));
        for (const QString& name : QDir(released.filePath("history")).entryList(QDir::Files))
            putFile(root_->filePath("history/" + name), fileBytes(released.filePath("history/" + name)));
        for (const char* name : {"history.index", "statistics-since.txt"})
            putFile(root_->filePath(name), fileBytes(released.filePath(name)));
        QCOMPARE(history().games().size(), 8U);
        const Standings standings = history().standings();
        // The oldest game came before the reset, which holds unless this machine's clock is earlier still.
        const bool resetHolds = history().games().front().header.lastMove < QDateTime::currentDateTimeUtc();
        QCOMPARE(standings.score(kBattleship, battleship::Level::Cadet).won, resetHolds ? 0 : 1);
        QCOMPARE(standings.score(kBattleship, battleship::Level::Admiral), (Score{1, 1, 0}));
        QCOMPARE(standings.score(kBattleship, battleship::Level::Captain), (Score{1, 1, 1}));
        QCOMPARE(standings.score(kWar, war::Level::Officer), (Score{0, 1, 0}));
        QCOMPARE(standings.personalBest(rulesetOf(battleship::russianRules())), 23);
    }

    void theIndexHoldsEverySummaryExactly()
    {
        HistoryIndex index;
        for (int seed = 0; seed < 40; ++seed)
            index[QString::number(seed)] = {
                {seed, -seed}, summarise(seed < 8 ? randomWar(seed, 2) : randomBattleship(seed))};
        index["unreadable"] = {};
        QVERIFY(decodeIndex(encodeIndex(index)) == index);
    }

    void aKnownFileIsNotReadAgain()
    {
        add(quickWin());
        history().games();
        HistoryIndex index = decodeIndex(fileBytes(indexFile()));
        index.begin()->second.game->length = 99;
        putFile(indexFile(), encodeIndex(index));
        QCOMPARE(history().games().at(0).length, 99);
    }

    void withNoIndexOnlyTheLatestGamesOfAKindAreRead()
    {
        Record record = quickWin();
        const QDateTime now = record.header.lastMove;
        for (int age = 0; age < 130; ++age) {
            record.header.id = QUuid::createUuid();
            record.header.lastMove = now.addDays(-age);
            putFile(root_->filePath("history/%1.gridfire").arg(age), encode(record));
        }
        add(randomWar(1, 2));
        const auto latest = history().gamesWhere("game", "battleship");
        QCOMPARE(latest.size(), 100U);
        QCOMPARE(latest.front().header.lastMove, now);
        QCOMPARE(latest.back().header.lastMove, now.addDays(-99));
        QCOMPARE(history().gamesWhere("id", record.header.id.toString(QUuid::WithoutBraces)).size(), 1U);
        QCOMPARE(history().games().size(), 131U);
        QCOMPARE(history().gamesWhere("game", "battleship").size(), 131U);
    }

    void aDamagedIndexIsRebuilt()
    {
        add(quickWin());
        add(randomWar(1, 2));
        const auto games = history().games();
        const QByteArray index = fileBytes(indexFile());
        QByteArray flipped = index;
        flipped.back() = static_cast<char>(~flipped.back());
        for (const QByteArray& damaged : {QByteArray(), index.chopped(9), flipped}) {
            putFile(indexFile(), damaged);
            QVERIFY(history().games() == games);
            QCOMPARE(fileBytes(indexFile()), index);
        }
    }

    void followsFilesThatComeGoAndChange()
    {
        const QString changed = add(quickWin());
        const QString removed = add(quickWin());
        QCOMPARE(history().games().size(), 2U);
        putFile(changed, encode(quickWin(4)));
        QVERIFY(QFile::remove(removed));
        putFile(root_->filePath("history/broken.gridfire"), "{");
        QCOMPARE(history().games().size(), 1U);
        QCOMPARE(history().games()[0].length, 6);
    }

    void stopsWhenAsked()
    {
        add(quickWin());
        std::stop_source source;
        source.request_stop();
        QVERIFY(history().games(source.get_token()).empty());
        QCOMPARE(history().games().size(), 1U);
    }

    void aResetKeepsTheGamesButStopsCountingThem()
    {
        add(quickWin());
        const Record left = quickWin(2);
        add(cutTo(left, 1));
        QCOMPARE(history().counted(history().games()).size(), 2U);
        QVERIFY(!history().resetStatistics(history().games()));
        QVERIFY(history().counted(history().games()).empty());

        add(quickLoss());
        add(left);
        QCOMPARE(history().counted(history().games()).size(), 2U);
        QCOMPARE(history().games().size(), 3U);
    }

    void aGameLeftBeforeThePersonsFirstMoveDoesNotCount()
    {
        Record record = cutTo(quickWin(), 0);
        auto& body = record.body.as<BattleshipBody>();
        body.starter = Seat::Second;
        body.moves = {battleship::Move::fire(Seat::Second, {2, 2})};
        add(record);
        QCOMPARE(history().games().size(), 1U);
        QVERIFY(history().counted(history().games()).empty());
    }
};

GRIDFIRE_SUITE(HistoryTest)

} // namespace gridfire::storage

#include "history_test.moc"
