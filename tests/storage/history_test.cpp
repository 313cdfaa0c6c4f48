#include "games.h"
#include "storage/disk/files.h"
#include "storage/disk/history.h"
#include "storage/disk/history_index.h"
#include "storage/record/codec.h"
#include "support/suite.h"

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
        QCOMPARE(games[0].shots.back(), (Cell{1, 4}));
        QCOMPARE(toText(games[0].fleet), "A1h2");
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

    void keepsTwoEndingsOfOneGameAndTheSecondIsAssisted()
    {
        const Record lost = quickLoss();
        const QString first = add(lost);
        QVERIFY(readRecord(add({lost.header, quickWin().body}))->header.assisted);
        QCOMPARE(add(lost), first);
        QVERIFY(*readRecord(first) == lost);
        QCOMPARE(history().games().size(), 2U);
    }

    void aHintInOneContinuationCountsInTheNext()
    {
        const Record game = quickWin(3);
        Record hinted = cutTo(game, 4);
        hinted.header.assisted = true;
        add(hinted);
        QVERIFY(readRecord(add(game))->header.assisted);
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
        add(cutTo(quickWin(), 1));
        QCOMPARE(history().counted(history().games()).size(), 1U);
        QVERIFY(!history().resetStatistics());
        QVERIFY(history().counted(history().games()).empty());

        Record later = quickLoss();
        later.header.lastMove = later.header.lastMove.addSecs(1);
        add(later);
        QCOMPARE(history().counted(history().games()).size(), 1U);
        QCOMPARE(history().games().size(), 3U);
    }
};

GRIDFIRE_SUITE(HistoryTest)

} // namespace gridfire::storage

#include "history_test.moc"
