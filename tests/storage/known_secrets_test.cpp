#include "battleship/record/body.h"
#include "battleship/record/summary.h"
#include "games.h"
#include "record/codec.h"
#include "storage/disk/autosave.h"
#include "storage/disk/history.h"
#include "support/suite.h"
#include "war/scenario/scenario.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace gridfire::storage {

class KnownSecretsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> root_;

    /// Starts or opens the game in this window. The window must hear of the mark, and the file carry it.
    static bool beginsAssisted(Autosave& window, const Record& record)
    {
        const QSignalSpy found(&window, &Autosave::foundAssisted);
        window.begin(record);
        const bool marked = window.resume(keyOf(record)).value().header.assisted;
        QCoreApplication::processEvents();
        if (marked != (found.size() == 1 && found[0][0].toUuid() == record.header.id))
            QTest::qFail("The signal and the file disagree", __FILE__, __LINE__);
        return marked;
    }

    static Record withChosenSeed(Record record, Seed seed)
    {
        record.body.as<BattleshipBody>().seedGiven = true;
        record.header.seed = seed;
        return record;
    }

private slots:
    void init() { root_.emplace(); }

    void reopeningACopyAfterLookingFurtherIsAssisted()
    {
        const Record game = quickWin(5);
        Autosave window(root_->path());
        QVERIFY(!beginsAssisted(window, cutTo(game, 2)));
        QVERIFY(!beginsAssisted(window, cutTo(game, 2)));
        QVERIFY(!beginsAssisted(window, cutTo(game, 6)));
        QVERIFY(beginsAssisted(window, cutTo(game, 0)));
        window.save({game.header, quickWin().body, game.seats});
        window.flush();
        const Standings standings = History(root_->path()).standings();
        QCOMPARE(standings.score(kBattleship, battleship::Level::Sailor).won, 1);
        QVERIFY(!standings.personalBest(rulesetOf(game.body.as<BattleshipBody>().rules)));
    }

    void soIsASecondEndingButTheFirstStands()
    {
        const Record lost = quickLoss();
        Autosave window(root_->path());
        window.begin(lost);
        QVERIFY(beginsAssisted(window, cutTo(lost, 1)));
        QVERIFY(!History(root_->path()).games().at(0).header.assisted);
    }

    void renamingTheHistorysFileHidesNothing()
    {
        const Record lost = quickLoss();
        putFile(root_->filePath("history/b.gridfire"), encode(lost));
        Autosave window(root_->path());
        QVERIFY(beginsAssisted(window, cutTo(lost, 1)));
    }

    void aMarkOnTheHistorysCopyIsNotWrittenOver()
    {
        const Record game = cutTo(quickWin(5), 4);
        Record looked = cutTo(game, 2);
        looked.header.assisted = true;
        const History history(root_->path());
        for (const Record& take : {looked, game}) {
            putFile(root_->filePath("take"), encode(take));
            QVERIFY(history.takeOver(root_->filePath("take"), take));
        }
        Autosave window(root_->path());
        QVERIFY(beginsAssisted(window, game));
    }

    void anOrderTakenBackIsNoOtherTake()
    {
        const Record before = test::warScenario(std::string(test::kContact) + ", move A2 B2");
        Record after = test::warScenario(std::string(test::kContact) + ", end");
        after.header = before.header;
        QCOMPARE(withoutUndoable(before).moveCount(), before.moveCount() - 1);
        Autosave window(root_->path());
        window.begin(before);
        window.begin(test::warScenario(""));
        QVERIFY(!beginsAssisted(window, after));
        window.begin(test::warScenario(""));
        window.flush();
        QCOMPARE(History(root_->path()).savesOf(after).size(), 1);
    }

    void aHintInOneTakeCountsInTheNext()
    {
        const Record game = quickWin(3);
        Record hinted = cutTo(game, 2);
        hinted.header.assisted = true;
        Autosave window(root_->path());
        window.begin(hinted);
        window.begin(cutTo(quickLoss(), 1));
        QVERIFY(beginsAssisted(window, cutTo(game, 4)));
    }

    void scoutingInAnotherWindowCountsAtTheEnd()
    {
        const Record game = quickWin();
        Autosave window(root_->path());
        QVERIFY(!beginsAssisted(window, cutTo(game, 0)));
        Autosave scout(root_->path());
        scout.begin(cutTo({game.header, quickWin(5).body, game.seats}, 6));
        scout.flush();
        window.save(game);
        window.flush();
        QVERIFY(History(root_->path()).games().at(0).header.assisted);
    }

    void aChosenSeedIsFreshOnlyOnce()
    {
        Autosave window(root_->path());
        QVERIFY(!beginsAssisted(window, withChosenSeed(cutTo(quickWin(), 0), Seed{7})));
        QVERIFY(!beginsAssisted(window, withChosenSeed(cutTo(quickWin(), 1), Seed{7})));
        QVERIFY(!beginsAssisted(window, withChosenSeed(cutTo(quickWin(), 1), Seed{8})));
        QVERIFY(beginsAssisted(window, withChosenSeed(cutTo(quickWin(), 0), Seed{7})));
    }
};

GRIDFIRE_SUITE(KnownSecretsTest)

} // namespace gridfire::storage

#include "known_secrets_test.moc"
