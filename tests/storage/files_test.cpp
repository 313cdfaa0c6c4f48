#include "full_disk.h"
#include "games.h"
#include "record/compression.h"
#include "storage/disk/files.h"
#include "support/suite.h"
#include "war/record/body.h"

#include <QTemporaryDir>

namespace gridfire::storage {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aHeldFileIsTriedAgainButNotForEver()
    {
        int tries = 0;
        storage::retryWhileHeld([&] { return ++tries == 2; }, 4);
        QCOMPARE(tries, 2);
        tries = 0;
        storage::retryWhileHeld([&] { return ++tries < 0; }, 3);
        QCOMPARE(tries, 3);
    }

    void uncompressingStopsAtTheLimitWhateverSizeIsClaimed()
    {
        const QByteArray text(1000, 'a');
        QByteArray packed = qCompress(text);
        QCOMPARE(uncompressed(packed, 1000), text);
        QVERIFY(!uncompressed(packed, 999) && !uncompressed(packed.chopped(1), 1000));
        QVERIFY(!uncompressed(packed.left(3), 1000));
        QVERIFY(!uncompressed(packed.replace(0, 4, QByteArray::fromHex("00000001")), 999));
    }

    void readsBackWhatItWrote()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("партия 1.gridfire");
        const Record record = quickWin();
        QVERIFY(!writeRecord(path, quickLoss()));
        QVERIFY(!writeRecord(path, record));
        QVERIFY(*readRecord(path) == record);
    }

    void saysWhyAPathWillNotDo()
    {
        const QTemporaryDir folder;
        QCOMPARE(readRecord(folder.filePath("absent")).error().cause, ReadCause::Unreadable);
        QCOMPARE(readRecord(folder.path()).error().cause, ReadCause::Unreadable);
        QCOMPARE(writeRecord(folder.filePath("absent/game"), quickWin())->cause, WriteCause::CannotCreate);
    }

    void refusesALargeFile()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("large"), QByteArray(kMaxRecordBytes + 1, ' '));
        QCOMPARE(readRecord(folder.filePath("large")).error().cause, ReadCause::TooLarge);
    }

    void neverWritesWhatItCouldNotReadBack()
    {
        const QTemporaryDir folder;
        const Record endless{newHeader(Seed{1}), WarBody{.moves = {kMaxMoves + 1, war::EndTurn{}}}};
        QCOMPARE(writeRecord(folder.filePath("war"), endless)->cause, WriteCause::TooLarge);
    }

    void aFullDiskLeavesTheLastGoodFile()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.gridfire");
        const Record good = quickWin();
        QVERIFY(!writeRecord(path, good));
        for (const int room : {0, 100}) {
            const auto error = [&] {
                const FullDisk disk(room);
                return writeRecord(path, quickLoss());
            }();
            QVERIFY(error && error->cause == WriteCause::CannotWrite);
            QVERIFY(*readRecord(path) == good);
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
        }
#else
        QSKIP("Needs RLIMIT_FSIZE");
#endif
    }
};

GRIDFIRE_SUITE(FilesTest)

} // namespace gridfire::storage

#include "files_test.moc"
