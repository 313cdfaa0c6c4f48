#include "battleship/record/body.h"
#include "full_disk.h"
#include "games.h"
#include "record/codec.h"
#include "storage/disk/autosave.h"
#include "storage/disk/files.h"
#include "storage/disk/history.h"
#include "support/suite.h"
#include "war/record/body.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace gridfire::storage {

class AutosaveTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> root_;

    QString root() const { return root_->path(); }
    QString slotFile() const { return root() + "/unfinished/battleship.gridfire"; }
    QString secondFile() const { return root() + "/unfinished/battleship-2.gridfire"; }
    std::vector<GameSummary> history() const { return History(root()).games(); }
    std::optional<Record> afterRelaunch() const { return Autosave(root()).resumeLatest(); }

    static void settle(Autosave& autosave)
    {
        autosave.flush();
        QCoreApplication::processEvents();
    }

    static UnfinishedGames listed(Autosave& autosave)
    {
        autosave.refresh();
        autosave.flush();
        return autosave.games();
    }

private slots:
    void init() { root_.emplace(); }

    void aFirstLaunchFindsNothingAndWritesNothing()
    {
        QVERIFY(!afterRelaunch());
        QVERIFY(QDir(root()).isEmpty());
    }

    void theLastOfManySavesIsThereAfterQuitting()
    {
        const Record game = quickWin(10);
        {
            Autosave autosave(root());
            autosave.begin(cutTo(game, 0));
            for (const int moves : {1, 2, 3, 9, 8}) // The last is an undo.
                autosave.save(cutTo(game, moves));
        }
        QVERIFY(afterRelaunch() == cutTo(game, 8));
        QVERIFY(history().empty());
    }

    void settlesOnceTheSaveIsOnDisk()
    {
        Autosave autosave(root());
        QSignalSpy settled(&autosave, &Autosave::settled);
        autosave.begin(cutTo(quickWin(), 1));
        QVERIFY(settled.wait());
        QVERIFY(!autosave.busy());
        QCOMPARE(readRecord(slotFile())->moveCount(), 1);
    }

    void eachKindHasASlotAndTheLatestIsResumed()
    {
        const Record ships = cutTo(quickWin(), 1);
        Record war = randomWar(1, 2);
        war.header.lastMove = ships.header.lastMove.addSecs(1);
        Autosave(root()).begin(war);
        Autosave(root()).begin(ships);
        Autosave window(root());
        QVERIFY(window.resumeLatest() == war);
        QVERIFY(afterRelaunch() == ships);
    }

    void aFinishedGameGoesToTheHistoryOnce()
    {
        const Record game = quickWin();
        Autosave autosave(root());
        autosave.begin(cutTo(game, 1));
        autosave.save(game);
        settle(autosave);
        QCOMPARE(history().size(), 1U);
        QVERIFY(*readRecord(history().front().path) == game);
        autosave.save(game);
        QVERIFY(!autosave.resumeLatest());
        QCOMPARE(history().size(), 1U);
    }

    void aWarThatEndsEitherWayGoesToTheHistory()
    {
        for (const char* sample : {"war-v1", "surrender-v1"})
            Autosave(root()).save(*readRecord(samplePath(sample)));
        QVERIFY(QDir(root() + "/unfinished").isEmpty());
        QCOMPARE(history().size(), 2U);
    }

    void aDisplacedGameGoesToTheHistoryWithItsLastMove()
    {
        const Record first = quickWin(5);
        const Record second = cutTo(quickWin(), 0);
        Autosave autosave(root());
        autosave.begin(cutTo(first, 1));
        autosave.save(cutTo(first, 4));
        autosave.begin(second);
        QVERIFY(autosave.resume(keyOf(second)) == second);
        QCOMPARE(history().size(), 1U);
        QVERIFY(*readRecord(history()[0].path) == cutTo(first, 4));
    }

    void openingAnEarlierSaveKeepsTheLaterMoves()
    {
        const Record game = quickWin(5);
        Autosave autosave(root());
        autosave.begin(cutTo(game, 8));
        autosave.begin(cutTo(game, 2));
        autosave.flush();
        QCOMPARE(history().at(0).moves, 8);
    }

    void aGameThatEndedJustBeforeAKillIsFiledAtLaunch()
    {
        putFile(slotFile(), encode(quickWin()));
        QVERIFY(!afterRelaunch());
        QCOMPARE(history().size(), 1U);
    }

    void twoWindowsKeepTheirOwnGamesAndBothAreFoundAgain()
    {
        const Record one = cutTo(quickWin(), 1);
        const Record two = cutTo(quickLoss(), 2);
        {
            Autosave first(root());
            Autosave second(root());
            first.begin(one);
            first.flush();
            QVERIFY(!second.resumeLatest());
            second.begin(two);
        }
        Autosave first(root());
        Autosave second(root());
        QVERIFY(first.resumeLatest() == two);
        QVERIFY(second.resumeLatest() == one);
        QVERIFY(history().empty());
    }

    void aGameIsListedEverywhereAndHeldByOneWindow()
    {
        const Record game = cutTo(quickWin(), 1);
        Autosave(root()).begin(game);
        Autosave first(root());
        Autosave second(root());
        QCOMPARE(listed(first).at(0).holder, Holder::Nobody);
        QVERIFY(second.resumeLatest() && !first.resume(keyOf(game)));
        QCOMPARE(listed(first).at(0).holder, Holder::OtherWindow);
        second.release(keyOf(game));
        second.flush();
        QVERIFY(first.resume(keyOf(game)) == game);
        QCOMPARE(first.games().at(0).holder, Holder::ThisWindow);
    }

    void gamesBetweenPeopleDisplaceNothingAndAreNeverDisplaced()
    {
        Autosave window(root());
        window.begin(cutTo(quickLoss(), 2));
        for (int game = 0; game < 3; ++game) {
            Record record = cutTo(quickWin(), 1);
            record.seats = {Person{"Ada"}, Person{"Bob"}};
            QVERIFY(!window.displacedBy(record));
            window.begin(record);
        }
        window.begin(cutTo(quickWin(), 1));
        QCOMPARE(listed(window).size(), 4U);
        QCOMPARE(history().size(), 1U);
        QCOMPARE(history().at(0).moves, 2);
    }

    void aLaunchReadsOnlyTheLatestGameAndThatOnce()
    {
        Record older = cutTo(quickLoss(), 2);
        older.header.lastMove = older.header.lastMove.addDays(-1);
        const Record game = quickWin(3);
        const QByteArray saved = encode(cutTo(game, 1));
        putFile(slotFile(), saved);
        putFile(secondFile(), encode(older));
        const QDateTime modified = QFileInfo(slotFile()).lastModified();
        Autosave window(root());
        bool read = false;
        window.readLatest([&read] { read = true; });
        QVERIFY(!read);
        QTRY_VERIFY(read);
        QCOMPARE(window.games().size(), 1U);

        putFile(slotFile(), QByteArray(saved.size(), ' '));
        QFile blanked(slotFile());
        QVERIFY(blanked.open(QIODevice::ReadWrite) &&
                blanked.setFileTime(modified, QFile::FileModificationTime));
        QVERIFY(*listed(window).at(0).record == cutTo(game, 1));
        putFile(slotFile(), encode(cutTo(game, 2)));
        QVERIFY(window.resume(keyOf(game)) == cutTo(game, 2));
    }

    void theDebrisOfAKillIsCleared()
    {
        const Record game = cutTo(quickWin(), 1);
        putFile(slotFile(), encode(game));
        putFile(slotFile() + ".aBcDeF", "{");
        putFile(slotFile() + ".lock", "");
        QVERIFY(afterRelaunch() == game);
        QCOMPARE(QDir(root() + "/unfinished").entryList(QDir::Files), QStringList("battleship.gridfire"));
    }

    void aUsersCopyOfTheAutosaveIsLeftAlone()
    {
        const Record game = quickWin(3);
        const QByteArray saved = encode(cutTo(game, 1));
        const QString stem = root() + "/unfinished/battleship";
        const std::map<QString, QByteArray> copies{{slotFile() + ".backup", saved},
                                                   {slotFile() + ".myCopy", saved},
                                                   {slotFile() + ".Broken", saved.left(50)},
                                                   {stem + " (copy).gridfire", saved},
                                                   {stem + "-old.gridfire", encode(quickLoss())}};
        putFile(slotFile(), saved);
        for (const auto& [path, bytes] : copies)
            putFile(path, bytes);
        {
            Autosave autosave(root());
            QVERIFY(autosave.resumeLatest());
            autosave.save(game);
        }
        QVERIFY(!afterRelaunch());
        for (const auto& [path, bytes] : copies)
            QCOMPARE(fileBytes(path), bytes);
    }

    void theLockComesBackWithTheSave()
    {
        const Record game = quickWin(3);
        Autosave window(root());
        window.begin(cutTo(game, 1));
        window.flush();
        QVERIFY(QDir(root()).removeRecursively());
        window.save(cutTo(game, 2));
        window.flush();
        QVERIFY(*readRecord(slotFile()) == cutTo(game, 2));
        QVERIFY(!afterRelaunch());
    }

    void aWindowThatLostItsLockLeavesTheFileToItsNewOwner()
    {
        const Record game = quickWin(3);
        const Record other = cutTo(quickLoss(), 2);
        Autosave window(root());
        window.begin(cutTo(game, 1));
        window.flush();
        if (!QFileInfo(slotFile()).birthTime().isValid())
            QSKIP("Within one process, only their birth times tell two locks apart");
        QVERIFY(QDir(root()).removeRecursively());
        QTest::qSleep(20); // Longer than a tick of the file system's clock.
        Autosave second(root());
        second.begin(other);
        second.flush();
        window.save(cutTo(game, 2));
        window.flush();
        QVERIFY(*readRecord(slotFile()) == other);
        QVERIFY(*readRecord(secondFile()) == cutTo(game, 2));
        QVERIFY(!afterRelaunch());
    }

    void aGameSavedUnderAWrongClockIsNotAlwaysResumed()
    {
        const Record ships = cutTo(quickWin(), 1);
        Record war = randomWar(1, 2);
        war.header.lastMove = war.header.lastMove.addYears(10);
        putFile(root() + "/unfinished/war.gridfire", encode(war));
        putFile(slotFile(), encode(ships));
        QVERIFY(afterRelaunch() == ships);
    }

    void aGameWithNoMoveLeavesNoTrace()
    {
        Record war = cutTo(randomWar(1, 2), 0);
        auto& body = war.body.as<WarBody>();
        body.setup.extras = {};
        body.moves = {war::drawChance(Seed{1}, 1, {})};
        Autosave autosave(root());
        for (const Record& record : {cutTo(quickWin(), 0), war, cutTo(quickWin(), 1), randomWar(2, 2)})
            autosave.begin(record);
        autosave.flush();
        QVERIFY(history().empty());
        QCOMPARE(QDir(root() + "/unfinished").entryList({"*.gridfire"}).size(), 2);
    }

    void damagedFilesAreSetAsideAndReported()
    {
        Autosave autosave(root());
        QSignalSpy setAside(&autosave, &Autosave::setAside);
        putFile(slotFile(), "{\"cut");
        QVERIFY(!autosave.resumeLatest());
        putFile(slotFile(), "rubbish");
        autosave.begin(cutTo(quickWin(), 1));
        settle(autosave);
        QCOMPARE(setAside.size(), 2);
        QCOMPARE(setAside[0][1].value<ReadError>().cause, ReadCause::Truncated);
        QCOMPARE(fileBytes(setAside[0][0].toString()), "{\"cut");
        QCOMPARE(fileBytes(setAside[1][0].toString()), "rubbish");
    }

    void aGameThatCannotBeMovedOutIsNotOverwritten()
    {
        const Record first = cutTo(quickWin(), 1);
        const Record second = cutTo(quickLoss(), 2);
        putFile(root() + "/history", "a file in the folder's place");
        Autosave autosave(root());
        QSignalSpy failed(&autosave, &Autosave::failed);
        autosave.begin(first);
        autosave.begin(second);
        settle(autosave);
        QCOMPARE(failed.size(), 1);
        QVERIFY(*readRecord(slotFile()) == first);
        QVERIFY(*readRecord(secondFile()) == second);
        QVERIFY(autosave.resume(keyOf(second)) == second);
    }

    void savingGoesOnWhileTheHistoryIsUnwritable()
    {
        const Record next = cutTo(quickWin(), 1);
        putFile(root() + "/history", "a file in the folder's place");
        {
            Autosave autosave(root());
            QSignalSpy failed(&autosave, &Autosave::failed);
            autosave.begin(quickWin());
            autosave.begin(quickLoss());
            autosave.begin(next);
            settle(autosave);
            QCOMPARE(failed.size(), 1);
        }
        QVERIFY(afterRelaunch() == next);

        QVERIFY(QFile::remove(root() + "/history"));
        Autosave window(root());
        QVERIFY(window.resumeLatest() == next);
        window.save(next);
        QCOMPARE(listed(window).size(), 1U);
        QCOMPARE(history().size(), 2U);
    }

    void aGameThatCannotBeWrittenDoesNotHoldUpTheOtherKind()
    {
#ifdef Q_OS_UNIX
        const Record ships = cutTo(quickWin(), 1);
        const Record war = randomWar(1, 4);
        QVERIFY(encode(war).size() > encode(ships).size());
        {
            const FullDisk disk(encode(ships).size());
            Autosave autosave(root());
            autosave.begin(war);
            autosave.begin(ships);
        }
        QVERIFY(!QFileInfo::exists(root() + "/unfinished/war.gridfire"));
        QVERIFY(afterRelaunch() == ships);
#else
        QSKIP("Needs RLIMIT_FSIZE");
#endif
    }

    void theHistoryMayBeOnAnotherFileSystem()
    {
        const QTemporaryDir elsewhere("/dev/shm/gridfire-XXXXXX");
        if (!elsewhere.isValid())
            QSKIP("Needs /dev/shm");
        QVERIFY(QFile::link(elsewhere.path(), root() + "/history"));
        Autosave(root()).begin(quickWin());
        QCOMPARE(history().size(), 1U);
        QVERIFY(!QFileInfo::exists(slotFile()));
    }

    void aNewGameDisplacesTheOneOfAnEarlierLaunch()
    {
        Autosave(root()).begin(cutTo(quickWin(), 1));
        Autosave window(root());
        window.begin(cutTo(quickLoss(), 2));
        window.flush();
        QCOMPARE(history().at(0).moves, 1);
    }

    void theNextGameSparesOneThatAnotherWindowLeft()
    {
        const Record own = quickWin();
        const Record left = cutTo(quickLoss(), 2);
        Autosave window(root());
        window.begin(cutTo(own, 1));
        window.flush();
        Autosave(root()).begin(left);
        window.save(own);
        QVERIFY(*listed(window).at(0).record == left);
        window.begin(cutTo(quickWin(), 1));
        window.flush();
        QCOMPARE(history().size(), 1U);
        QVERIFY(afterRelaunch() == left);
    }

    void reopeningASaveDoesNotTakeBackAHint()
    {
        const Record game = quickWin(5);
        Record hinted = cutTo(game, 2);
        hinted.header.assisted = true;
        Autosave autosave(root());
        autosave.begin(hinted);
        autosave.begin(cutTo(game, 2));
        QVERIFY(autosave.resumeLatest() == hinted);
        autosave.save(game);
        autosave.flush();
        QVERIFY(history().at(0).header.assisted);
    }

    void aFileThatMayYetBeReadStaysWhereItIs_data()
    {
        QTest::addColumn<bool>("tooNew");
        QTest::newRow("too new") << true;
        QTest::newRow("will not open") << false;
    }

    void aFileThatMayYetBeReadStaysWhereItIs()
    {
        QFETCH(bool, tooNew);
        const QByteArray bytes = R"({"format": "gridfire", "version": 99})";
        putFile(slotFile(), bytes);
        if (!tooNew && (!QFile::setPermissions(slotFile(), {}) || !fileBytes(slotFile()).isEmpty()))
            QSKIP("This user can read any file");
        const Record game = cutTo(quickWin(), 1);
        Autosave autosave(root());
        QSignalSpy setAside(&autosave, &Autosave::setAside);
        QVERIFY(!autosave.resumeLatest());
        autosave.begin(game);
        settle(autosave);
        QCOMPARE(setAside.size(), 1);
        QCOMPARE(setAside[0][0].toString(), slotFile());
        QVERIFY(*readRecord(secondFile()) == game);
        QVERIFY(QFile::setPermissions(slotFile(), QFile::ReadOwner | QFile::WriteOwner));
        QCOMPARE(fileBytes(slotFile()), bytes);
    }

    void aFullDiskIsReportedOnceAndCaughtUpWith()
    {
#ifdef Q_OS_UNIX
        const Record game = quickWin(5);
        Autosave autosave(root());
        QSignalSpy failed(&autosave, &Autosave::failed);
        autosave.begin(cutTo(game, 1));
        autosave.flush();
        for (int moves = 2; moves <= 5; ++moves) {
            const FullDisk disk(100);
            autosave.save(cutTo(game, moves));
            settle(autosave);
        }
        QCOMPARE(failed.size(), 1);
        QCOMPARE(readRecord(slotFile())->moveCount(), 1);
        autosave.flush();
        QCOMPARE(readRecord(slotFile())->moveCount(), 5);
#else
        QSKIP("Needs RLIMIT_FSIZE");
#endif
    }

    void aGameIsResumedFromAFullDisk_data()
    {
        QTest::addColumn<bool>("staleLock");
        QTest::newRow("after quitting") << false;
        QTest::newRow("after a kill") << true;
    }

    void aGameIsResumedFromAFullDisk()
    {
#ifdef Q_OS_UNIX
        QFETCH(bool, staleLock);
        const Record game = cutTo(quickWin(), 1);
        putFile(slotFile(), encode(game));
        if (staleLock)
            putFile(slotFile() + ".lock", "");
        const auto resumed = [&] {
            const FullDisk disk(0);
            return afterRelaunch();
        }();
        QVERIFY(resumed == game);
#else
        QSKIP("Needs RLIMIT_FSIZE");
#endif
    }
};

GRIDFIRE_SUITE(AutosaveTest)

} // namespace gridfire::storage

#include "autosave_test.moc"
