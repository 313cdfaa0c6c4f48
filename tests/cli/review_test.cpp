#include "command.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

namespace gridfire::cli {

class ReviewTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString game_;

private slots:
    void initTestCase()
    {
        const Command arena(
            "arena battleship --rules classic --level sailor --against admiral --games 1 --seed 3 --save \"" +
            folder_.path() + '"');
        QCOMPARE(arena.status, ExitStatus::Done);
        game_ = QDir(folder_.path()).entryInfoList(QDir::Files).at(0).filePath();
    }

    void theSailorIsCriticisedAndTheAdmiralIsNot()
    {
        const QJsonObject sailor = Command("review --json \"" + game_ + '"').json();
        const QJsonObject admiral = Command("review --json --seat SECOND \"" + game_ + '"').json();
        QCOMPARE(sailor["like"], "sailor");
        QVERIFY(sailor["expected_shots"].toDouble() > admiral["expected_shots"].toDouble() + 5);
        QCOMPARE(admiral["mistakes"], 0);
        QCOMPARE(admiral["costliest"], QJsonArray());

        QFile file(game_);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonValue moves = QJsonDocument::fromJson(file.readAll())["moves"];
        const QString text = Command("review \"" + game_ + '"').out;
        const QJsonArray costliest = sailor["costliest"].toArray();
        QCOMPARE(costliest.size(), 3);
        for (const QJsonValue shot : costliest) {
            QVERIFY(moves[shot["move"].toInt() - 1].toString().startsWith("first " + shot["cell"].toString() +
                                                                          ' '));
            QVERIFY(text.contains(shot["better"].toString() + " was better. " + shot["text"].toString()));
        }
    }

    void whatCannotBeReviewedIsRefusedWithItsCause()
    {
        for (const auto& [sample, cause] : {std::pair("placing-v1", "not finished"),
                                            {"war-v1", "only Battleship"},
                                            {"none", "none.gridfire"}}) {
            const Command command("review " + sampleFile(sample));
            QCOMPARE(command.status, ExitStatus::BadInput);
            QVERIFY2(command.err.contains(cause), qPrintable(command.err));
        }
        QCOMPARE(Command("review --seat third " + sampleFile("battleship-v1")).status, ExitStatus::BadUsage);
    }
};

GRIDFIRE_SUITE(ReviewTest)

} // namespace gridfire::cli

#include "review_test.moc"
