#include "battleship/record/body.h"
#include "command.h"
#include "storage/disk/files.h"
#include "support/release_samples.h"
#include "support/suite.h"
#include "war/record/body.h"

#include <QTemporaryDir>

namespace gridfire::cli {

class ShowPeopleTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static storage::Record betweenPeople(const QString& sample)
    {
        storage::Record record = *storage::readRecord(test::releaseSample(sample));
        record.seats = {storage::Person{"Zoë"}, storage::Person{"<b>%1"}};
        return record;
    }

    Command show(const storage::Record& record, const QString& options = {}) const
    {
        if (storage::writeRecord(folder_.filePath("game"), record))
            qFatal("Cannot write the record");
        return Command("show \"" + folder_.filePath("game") + "\" " + options);
    }

private slots:
    void peopleAreNamed()
    {
        const storage::Record record = betweenPeople("../battleship-v1.gridfire");
        const QString text = show(record).out;
        QVERIFY2(text.contains("second  <b>%1 (person)\n") && text.contains("winner  first (Zoë)\n"),
                 qPrintable(text));
        QVERIFY(!text.contains("computer"));
        QCOMPARE(show(record, "--json").json().value("names")["first"], "Zoë");
        QCOMPARE(show(record, "--reveal").out, text);
    }

    void aNameCannotReachTheTerminalAsAnEscapeCode()
    {
        storage::Record record = betweenPeople("../battleship-v1.gridfire");
        const qsizetype lines = show(record).out.count('\n');
        record.seats.first = storage::Person{"A\x1b[2J\nB\u009b"};
        const Command command = show(record);
        QCOMPARE(command.out.count('\n'), lines);
        QVERIFY(!command.out.contains('\x1b') && !command.out.contains(QChar(0x9b)));
    }

    void aScenarioForTwoIsDrawnUntilItsFirstMove()
    {
        storage::Record record = betweenPeople("../release-1.1.0/ford.gridfire");
        auto& body = record.body.as<storage::WarBody>();
        body.notes->author = "Ada";
        const QString text = show(record).out;
        QVERIFY2(text.contains("The ford, by Ada\n") && text.contains("tank B3") &&
                     !text.contains("still playing"),
                 qPrintable(text));
        body.moves = {war::EndTurn{}};
        QVERIFY(!show(record).out.contains("tank B3"));
    }

    void gamesThatDifferOnlyInSecretsLookTheSame()
    {
        storage::Record battle = betweenPeople("data/unfinished/battleship.gridfire");
        battle.body.as<storage::BattleshipBody>().moves.clear();
        storage::Record otherBattle = battle;
        auto& fleets = otherBattle.body.as<storage::BattleshipBody>().fleets;
        std::swap(fleets.first, fleets.second);

        storage::Record war = betweenPeople("data/unfinished/war.gridfire");
        war.body.as<storage::WarBody>().moves.resize(2); // The weather, and a tank.
        storage::Record otherWar = war;
        std::get<war::Build>(otherWar.body.as<storage::WarBody>().moves.back()).type = war::UnitType::Soldier;

        for (auto [one, other] : {std::pair(battle, otherBattle), std::pair(war, otherWar)}) {
            QVERIFY(one.body != other.body);
            other.header.seed = Seed{1};
            QCOMPARE(show(one).out, show(other).out);
            QCOMPARE(show(one, "--reveal").out, show(other).out);
            QCOMPARE(show(one, "--json").out, show(other, "--json").out);
            QCOMPARE(show(one, "--json").json()["hidden"], true);
        }
    }
};

GRIDFIRE_SUITE(ShowPeopleTest)

} // namespace gridfire::cli

#include "show_people_test.moc"
