#include "battleship/cli/engine.h"
#include "battleship/record/battleship_text.h"
#include "common/text.h"
#include "support/suite.h"

#include <sstream>

namespace gridfire::cli {

class EngineTest : public QObject {
    Q_OBJECT

    static QString ask(Engine& engine, const QString& line)
    {
        return QString::fromStdString(engine.respond(line.toStdString()).value_or("(no reply)"));
    }

    static void tell(Engine& engine, const QStringList& lines)
    {
        for (const QString& line : lines)
            QCOMPARE(ask(engine, line), "ok");
    }

    static QStringList served(const std::string& input)
    {
        std::istringstream in(input);
        std::ostringstream out;
        Engine(Seed{1}).serve(in, out);
        return QString::fromStdString(out.str()).split('\n').sliced(0, std::ranges::count(out.str(), '\n'));
    }

private slots:
    void countsOddsRowByRow()
    {
        Engine engine(Seed{1});
        tell(engine, {"rules 6 5 touch 5", "shot B1 hit"});
        // A1-E1, B1-F1 or B1-B5.
        QCOMPARE(ask(engine, "odds"), "ok exact 3 1 3 2 2 2 1" + QString(" 0 1 0 0 0 0").repeated(4));
    }

    void aLetterThatOnlyLooksLatinIsNamed()
    {
        Engine engine(Seed{1});
        QCOMPARE(ask(engine, "shot \u04101 miss"), "error \"\u0410\" (U+0410) is not a Latin letter");
        tell(engine, {"shot A1 miss # \u043C\u0438\u043C\u043E"});
    }

    void sinksAFleetOfItsOwnAtEveryLevel()
    {
        const battleship::Rules rules{{6, 6}, {3, 2, 2, 1}, battleship::Contact::Apart};
        for (const std::string_view level : battleship::kLevelNames.names) {
            Engine engine(Seed{1});
            tell(engine, {"rules 6 6 apart 3,2,2,1", "level " + QString::fromStdString(std::string(level))});
            const auto fleet = battleship::parseFleet(ask(engine, "place").mid(3).toStdString());
            QVERIFY(fleet && !checkFleet(rules, *fleet));
            for (battleship::HitMap map(rules); !map.allSunk();) {
                const QString reply = ask(engine, "go");
                QCOMPARE(ask(engine, "go"), reply);
                const auto target = parseCell(reply.mid(3).toStdString());
                QVERIFY(target && map.isOpen(*target));
                const battleship::Shot shot = answerShot(*fleet, map, *target);
                map.record(shot);
                const std::string answer = std::string(storage::kAnswerNames[shot.answer]) + ' ' +
                                           (shot.wreck ? toText(shot.wreck->ship) : "");
                QCOMPARE(engine.respond("shot " + toText(*target) + ' ' + answer), "ok");
            }
            QCOMPARE(ask(engine, "go"), "error every ship is sunk");
            tell(engine, {"new", "shot A1 miss"});
        }
    }

    void aVolleyIsThatManyOpenCellsOrAllThatAreLeft()
    {
        Engine engine(Seed{1});
        tell(engine, {"rules 5 5 apart 3,1", "shot A1 sunk A1h1"});
        QCOMPARE(ask(engine, "go 1"), ask(engine, "go"));
        for (const auto& [asked, given] : {std::pair(5, 5), {21, 21}, {1000, 21}}) {
            QStringList cells = ask(engine, "GO " + QString::number(asked)).split(' ');
            QCOMPARE(cells.takeFirst(), "ok");
            QCOMPARE(cells.size(), given);
            QCOMPARE(cells.removeDuplicates(), 0);
            QVERIFY(!cells.contains("A1") && !cells.contains("B2"));
        }
    }

    void aPersonIsLearnedUntilTheOpponentIsSetAgain()
    {
        Engine engine(Seed{1});
        tell(engine, {"rules 7 7 touch 2", "seed 1"});
        const QString uniform = ask(engine, "go");
        const QString odds = ask(engine, "odds");
        tell(engine, {"Opponent Person"});
        const QString stranger = ask(engine, "go");
        for (int game = 0; game < 5; ++game)
            tell(engine, {"shot G6 hit", "shot G7 sunk G6v2", "new"});
        QVERIFY(QStringList({"ok G6", "ok G7"}).contains(ask(engine, "go")));
        QCOMPARE(ask(engine, "odds"), odds);
        tell(engine, {"opponent person"});
        QCOMPARE(ask(engine, "go"), stranger);
        tell(engine, {"opponent uniform"});
        QCOMPARE(ask(engine, "go"), uniform);
    }

    void tellsItsVersion() { QCOMPARE(served("version\n"), QStringList("ok gridfire " GRIDFIRE_VERSION)); }

    void aSeedRepeatsShotsAndFleets()
    {
        const auto play = [](Seed start, const QString& seeding) {
            Engine engine(start);
            tell(engine, {"level cadet", seeding, "new"});
            return QStringList{ask(engine, "go"), ask(engine, "place"), ask(engine, "place")};
        };
        const QStringList replies = play(Seed{1}, "seed 18446744073709551615");
        QCOMPARE(play(Seed{2}, "seed 18446744073709551615"), replies);
        QVERIFY(replies[1] != replies[2]);
        QVERIFY(play(Seed{1}, "seed 5") != replies);
        QVERIFY(play(Seed{1}, "new") != play(Seed{2}, "new"));
    }

    void anErrorNamesItsCauseAndChangesNothing_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("reason");
        const auto add = [](const QString& line, const char* reason) {
            QTest::newRow(qPrintable(line.left(40))) << line << reason;
        };
        add("fire", "unknown command");
        add("new game", "no arguments");
        add("opponent robot", "uniform, person");
        add("go 0", "go N");
        add("go five", "go N");
        add("go 2 3", "go N");
        add("level", "cadet, sailor");
        add("level pirate", "cadet, sailor");
        add("seed -1", "whole number");
        add("seed 18446744073709551616", "whole number");
        add("rules house", "expected russian");
        add("rules 10 10 touch", "expected russian");
        add("rules 10 10 touch 3,x", "expected russian");
        add("rules 4 10 touch 3", "5 to 20");
        add("rules 10 10 touch 9", "1 to 8");
        add("rules 5 5 apart 5,5,5,5", "does not fit");
        add("shot", "expected shot");
        add("shot E5 sunk", "expected shot");
        add("shot E5 miss E5h1", "expected shot");
        add("shot G1 miss", "off the board");
        add("shot A1 miss", "already shot");
        add("shot B2 miss", "known water");
        add("shot F6 sunk F6h1", "no ship of length 1");
        add("shot E4 sunk nothing", "B5v3");
        add("shot E4 sunk D4h3", "no layout");
        add("shot F6 sunk F6h2", "no layout");
        add("shot E5 hit", "no layout");
        add("new" + QString(Engine::kLongestLine, ' '), "longer than");
    }

    void anErrorNamesItsCauseAndChangesNothing()
    {
        QFETCH(QString, line);
        QFETCH(QString, reason);
        Engine troubled(Seed{1});
        Engine calm(Seed{1});
        for (Engine* engine : {&troubled, &calm})
            tell(*engine, {"rules 6 6 apart 3,2,1", "shot A1 dead A1v1", "shot D4 hit"});
        const QString reply = ask(troubled, line);
        QVERIFY2(reply.startsWith("error ") && reply.contains(reason), qPrintable(reply));
        for (const char* question : {"go", "odds", "place"})
            QCOMPARE(ask(troubled, question), ask(calm, question));
    }

    void looseInputReadsLikeCleanInput()
    {
        const QStringList clean = served("rules 6 6 touch 3,2\nshot B2 hit\nodds\n");
        QCOMPARE(clean.size(), 3);
        QCOMPARE(served("\xEF\xBB\xBF# opening\r\n\r\n  RULES\t6  6 Touch 3, 2\r\n \nShot\xC2\xA0"
                        "b2 HIT # lucky\rOdds"),
                 clean);
    }

    void anOverlongLineGetsOneReplyAndALongCommentNone()
    {
        const std::string flood(100'000, 'x');
        QCOMPARE(served(flood + "\n#" + flood + "\nnew\n"),
                 QStringList({"error the line is longer than 4096 bytes", "ok"}));
    }

    void nothingIsReadAfterQuit() { QCOMPARE(served("quit\nnew\n"), QStringList("ok")); }
};

GRIDFIRE_SUITE(EngineTest)

} // namespace gridfire::cli

#include "engine_test.moc"
