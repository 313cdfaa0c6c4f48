#include "battleship/record/body.h"
#include "support/suite.h"
#include "ui/shell/game_module.h"
#include "ui/shell/launch_options.h"
#include "war/record/body.h"

namespace gridfire::ui {

class LaunchOptionsTest : public QObject {
    Q_OBJECT

    static Result<shell::LaunchOptions, shell::EarlyExit> parse(const QString& line)
    {
        return shell::parseLaunchOptions(("gridfire " + line).split(' ', Qt::SkipEmptyParts));
    }

    static storage::Record newGameOf(const shell::LaunchOptions& options)
    {
        return shell::moduleOf(options.game.value()).newGame(kit::Preferences(), options.overrides);
    }

private slots:
    void valuesIgnoreCase()
    {
        const auto options =
            parse("--game Battleship --rules CLASSIC --first Toss --seed 18446744073709551615 --lang EN_gb");
        QCOMPARE(options->game, storage::kBattleship);
        QVERIFY(newGameOf(*options).body.as<storage::BattleshipBody>().rules == battleship::classicRules());
        QCOMPARE(options->overrides.starter, control::Starter::Toss);
        QCOMPARE(options->overrides.seed, Seed{~std::uint64_t{}});
        QCOMPARE(options->language, "en");
    }

    void aLevelNamesItsGame()
    {
        QCOMPARE(parse("--level general")->game, storage::kWar);
        QCOMPARE(parse("--level admiral")->game, storage::kBattleship);
        QCOMPARE(newGameOf(*parse("--rules Frontline")).body.as<storage::WarBody>().setup.rules.name,
                 war::RuleSet::Frontline);
        QCOMPARE(parse("--size 14")->game, storage::kWar);
        QVERIFY(!parse("--seed 1")->game);
    }

    void badUsageNamesTheCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("--game chess") << "chess";
        QTest::newRow("--game war --level admiral") << "recruit, sergeant, officer";
        QTest::newRow("--game war --rules classic") << "standard, frontline";
        QTest::newRow("--game battleship --rules frontline") << "russian, classic";
        QTest::newRow("--size 9") << "8, 10, 12, 14";
        QTest::newRow("--game battleship --size 8") << "State of War and Puzzles only";
        QTest::newRow("--rules house") << "russian, classic";
        QTest::newRow("--seed -1") << "--seed";
        QTest::newRow("--seed 18446744073709551616") << "--seed";
        QTest::newRow("--lang tlh") << "tlh";
        QTest::newRow("--level") << "--level";
        QTest::newRow("--frobnicate") << "frobnicate";
        QTest::newRow("a b") << "one FILE";
        QTest::newRow("a --game war") << "either";
    }

    void badUsageNamesTheCause()
    {
        QFETCH(QString, cause);
        const shell::EarlyExit exit = parse(QTest::currentDataTag()).error();
        QCOMPARE(exit.status, ExitStatus::BadUsage);
        QVERIFY2(exit.message.contains(cause) && !exit.message.contains('\n'), qPrintable(exit.message));
    }

    void helpAndVersionEndTheRunWell()
    {
        QCOMPARE(parse("--help").error().status, ExitStatus::Done);
        QVERIFY(parse("--help").error().message.contains("--seed"));
        QCOMPARE(parse("--version").error().message, "gridfire " GRIDFIRE_VERSION);
    }
};

GRIDFIRE_SUITE(LaunchOptionsTest)

} // namespace gridfire::ui

#include "launch_options_test.moc"
