#include "battleship/ai/review.h"
#include "battleship/record/body.h"
#include "command.h"
#include "storage/disk/files.h"
#include "support/battleship_record.h"
#include "support/suite.h"
#include "war/record/body.h"
#include "war/rules/variant.h"

#include <QTemporaryDir>

namespace gridfire::cli {

class ArenaTest : public QObject {
    Q_OBJECT

    static std::vector<storage::Record> recordsIn(const QTemporaryDir& folder)
    {
        std::vector<storage::Record> records;
        for (const QFileInfo& file : QDir(folder.path()).entryInfoList(QDir::Files, QDir::Name))
            records.push_back(*storage::readRecord(file.filePath()));
        return records;
    }

    static QJsonObject results(const QString& line)
    {
        QJsonObject json = Command(line + " --json").json();
        json.remove("move_ms");
        json.remove("turn_ms");
        return json;
    }

private slots:
    void aMissionIsPlayedFromThePersonsSeat()
    {
        const QJsonObject json = results("arena war --mission 1 --first officer --games 4 --seed 1");
        QCOMPARE(json["second"], "recruit");
        QCOMPARE(json["first_wins"], 4);
        QCOMPARE(json["gold"].toInt() + json["silver"].toInt() + json["bronze"].toInt(), 4);
    }

    void resultsDependOnTheSeedAndNotOnTheThreads_data()
    {
        QTest::addColumn<QString>("line");
        QTest::newRow("battleship")
            << R"(arena battleship --rules "6 6 apart 3,2" --level admiral --games 9)";
        QTest::newRow("war") << "arena war --first officer --second recruit --games 4";
    }

    void resultsDependOnTheSeedAndNotOnTheThreads()
    {
        QFETCH(QString, line);
        const QJsonObject alone = results(line + " --seed 1 --threads 1");
        QVERIFY(alone.contains("games"));
        QCOMPARE(results(line + " --seed 1 --threads 3"), alone);
        QJsonObject other = results(line + " --seed 2");
        other["seed"] = "1";
        QVERIFY(other != alone);
    }

    void aRandomShooterNeedsWhatTheoryGives()
    {
        // The last of k cells among n comes, on average, at k(n + 1)/(k + 1).
        const QJsonObject json =
            Command("arena battleship --rules classic --level cadet --games 300 --seed 1 --json").json();
        QVERIFY(std::abs(json["mean_shots"].toDouble() - 17.0 * 101 / 18) <
                4 * json["standard_error"].toDouble());
        QVERIFY(json["standard_error"].toDouble() < 0.5);
        QVERIFY(json["median_shots"].toDouble() > json["mean_shots"].toDouble());
        QCOMPARE(json["move_ms"].toObject().keys(), QStringList({"max", "median", "p99"}));
    }

    void countsVolleys()
    {
        const QString line = R"(arena battleship --rules "6 6 apart 3,2" --level admiral --games 9 --seed 1)";
        QVERIFY(!results(line).contains("mean_volleys"));
        QCOMPARE(results(line + " --volley 1")["mean_volleys"], results(line)["mean_shots"]);
        QCOMPARE(results(line + " --volley 36")["mean_volleys"].toDouble(), 1);
        const QJsonObject json = results(line + " --volley 4");
        const double unfired = 4 * json["mean_volleys"].toDouble() - json["mean_shots"].toDouble();
        QVERIFY(unfired > 0 && unfired < 3);
        QCOMPARE(Command(line + " --volley 0").status, ExitStatus::BadUsage);
        QVERIFY(Command(line + " --volley 2 --save games").err.contains("a record cannot hold"));
    }

    void aPersonsStyleIsLearnedAndTheSavedShotsRecheck()
    {
        const QString line =
            R"(arena battleship --rules "8 8 touch 4,3,3,2" --against rim --games 6 --seed 1)";
        const double plain = results(line + " --level admiral")["mean_shots"].toDouble();
        const QTemporaryDir folder;
        const QJsonObject json =
            results(line + " --opponent person --after 5 --save \"" + folder.path() + '"');
        QCOMPARE(json["after"], 5);
        QVERIFY(json["mean_shots"].toDouble() < plain - 5);

        const storage::Record record = recordsIn(folder).at(0);
        const auto& body = record.body.as<storage::BattleshipBody>();
        const battleship::HitMap map = replay(body)->hitMapOf(Seat::First);
        battleship::OddsCache cache;
        const auto rechecks = [&](const battleship::Habits& habits) {
            return recomputeShots(battleship::Level::Admiral, map, oneAtATime(map), record.header.seed,
                                  habits, cache)
                ->passed();
        };
        QCOMPARE(body.aiRevision, 2);
        QVERIFY(rechecks(body.habits) && !rechecks({}));
    }

    void optionsThatDoNotGoTogetherAreRefused()
    {
        for (const auto& [options, cause] : {std::pair("--level cadet --against flat", "classic rules alone"),
                                             {"--level cadet --against edges", "rim, packed, cadet"},
                                             {"--level cadet --after 3", "only with --opponent person"},
                                             {"--opponent robot", "uniform, person"},
                                             {"--level cadet --engine bot", "takes its place"},
                                             {"--engine bot --save games", "no seat"},
                                             {"--level cadet --timeout 3", "only for --engine"}}) {
            const Command command(QString("arena battleship --rules russian --games 1 ") + options);
            QCOMPARE(command.status, ExitStatus::BadUsage);
            QVERIFY2(command.err.contains(cause), qPrintable(command.err));
        }
    }

    void savesEachHuntAsADuel()
    {
        const QTemporaryDir folder;
        const QJsonObject json =
            results("arena battleship --rules russian --level captain --against cadet --games 1 "
                    "--seed 1 --save \"" +
                    folder.path() + '"');
        const auto records = recordsIn(folder);
        QCOMPARE(records.size(), 1U);
        const auto& body = records[0].body.as<storage::BattleshipBody>();
        QCOMPARE(storage::skillOf<battleship::Level>(records[0].seats.second), battleship::Level::Cadet);
        QCOMPARE(replay(body)->winner(), Seat::First);
        QCOMPARE(replay(body)->hitMapOf(Seat::First).shots().size(), json["mean_shots"].toInteger());
    }

    void aWarArenaTakesRulesASizeAndResignations()
    {
        const QTemporaryDir folder;
        const QJsonObject json =
            results("arena war --first colonel --second recruit --rules frontline --size 12 --deny artillery "
                    "--resign --games 2 --seed 1 --save \"" +
                    folder.path() + '"');
        QCOMPARE(json["first_wins"], 2);
        QCOMPARE(json["offers"], 2);
        const auto records = recordsIn(folder);
        QCOMPARE(records.size(), 2U);
        qint64 tanks = 0;
        for (const storage::Record& record : records) {
            const war::Game game = replay(record.body.as<storage::WarBody>());
            QVERIFY(variantOf(game.setup()) ==
                    (war::Variant{war::RuleSet::Frontline, 12, {.centre = false}}));
            QCOMPARE(game.outcome()->ending, war::Ending::Surrender);
            QCOMPARE(game.observe(game.outcome()->winner).tally.built[war::UnitType::Artillery], 0);
            for (const Seat seat : kSeats)
                tanks += game.observe(seat).tally.built[war::UnitType::Tank];
        }
        QCOMPARE(json["spent"]["tank"].toInteger(),
                 tanks * war::kFrontlineRules.units[war::UnitType::Tank].cost);
    }

    void warPlayersSwapSidesOnEachMapAndWinsFollowThePlayer()
    {
        const QTemporaryDir folder;
        const QJsonObject json =
            results("arena war --first soldiers --second officer --no-extras --games 2 --seed 1 "
                    "--save \"" +
                    folder.path() + '"');
        const auto records = recordsIn(folder);
        QCOMPARE(records.size(), 2U);
        int soldierWins = 0;
        int starterWins = 0;
        for (std::size_t game = 0; game < records.size(); ++game) {
            const auto& body = records[game].body.as<storage::WarBody>();
            QVERIFY(body.setup == records[0].body.as<storage::WarBody>().setup);
            QVERIFY(body.setup.extras == war::Extras::none());
            QCOMPARE(storage::skillOf<war::Player>(records[game].seats[kSeats[game]]), war::Player::Soldiers);
            const auto outcome = replay(body).outcome();
            soldierWins += outcome && outcome->winner == kSeats[game] ? 1 : 0;
            starterWins += outcome && outcome->winner == body.setup.starter ? 1 : 0;
        }
        QCOMPARE(json["first_wins"].toInt(-1), soldierWins);
        QCOMPARE(json["starter_wins"].toInt(-1), starterWins);
        QCOMPARE(json["second_wins"].toInt() + json["draws"].toInt(), 2 - soldierWins);
    }

    void printsATableAndAHistogram()
    {
        const Command command("arena Battleship --rules Classic --level Sailor --games=5");
        QVERIFY(command.out.contains("mean shots") && command.out.contains("####"));
        QCOMPARE(command.err, "");
    }
};

GRIDFIRE_SUITE(ArenaTest)

} // namespace gridfire::cli

#include "arena_test.moc"
