#include "fuzzers.h"
#include "support/suite.h"

#include <QDirIterator>

namespace gridfire::test {

class SeedsTest : public QObject {
    Q_OBJECT

    static void replay(void (*fuzzer)(const QByteArray&), const QString& folder)
    {
        QDirIterator seeds(GRIDFIRE_SOURCE_DIR "/" + folder, {"*.gridfire", "*.txt"}, QDir::Files,
                           QDirIterator::Subdirectories);
        QVERIFY(seeds.hasNext());
        while (seeds.hasNext()) {
            QFile file(seeds.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            fuzzer(file.readAll());
        }
    }

private slots:
    void records()
    {
        replay(fuzz::record, "tests/storage/samples");
        replay(fuzz::record, "resources/campaign");
    }

    void maps()
    {
        replay(fuzz::map, "tests/fuzz/codes");
        replay(fuzz::map, "resources");
    }

    void engineSessions() { replay(fuzz::engine, "tests/fuzz/sessions"); }
    void knavalbattleMessages() { replay(fuzz::knavalbattle, "tests/fuzz/kmessages"); }
    void linesOfALink() { replay(fuzz::link, "tests/fuzz/lines"); }
    void puzzles() { replay(fuzz::puzzle, "tests/fuzz/puzzles"); }
    void letters() { replay(fuzz::letter, "tests/fuzz/letters"); }
    void relayFrames() { replay(fuzz::relay, "tests/fuzz/frames"); }
};

GRIDFIRE_SUITE(SeedsTest)

} // namespace gridfire::test

#include "seeds_test.moc"
