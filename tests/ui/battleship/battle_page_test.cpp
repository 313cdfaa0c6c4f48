#include "battleship/record/body.h"
#include "fleet_hand.h"
#include "ui/battleship/commentary.h"
#include "ui/battleship/waters/waters_panel.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/move_log.h"
#include "ui/kit/widgets/page.h"

#include <QAbstractButton>
#include <QSignalSpy>

namespace gridfire::test {

using ui::battleship_view::commentOn;
using ui::battleship_view::WatersRole;
using ui::battleship_view::WatersScene;
using ui::kit::StatusLine;

/// What the battle page shows and says around its boards.
class BattlePageTest : public QObject {
    Q_OBJECT

    static constexpr const char* kEnemy = "Enemy waters";
    static constexpr const char* kOwn = "Your fleet";

    /// Both hide the same fleet. In "A1 / B2+C3 / D4" a slash passes the turn and a plus joins a volley.
    static battleship::Observation viewAfter(const QString& moves)
    {
        const battleship::Fleet fleet = *battleship::parseFleet("A1h5 A3h4 A5h3 A7h3 A9h2");
        const battleship::HitMap empty(battleship::classicRules());
        battleship::Observation view{Seat::First, fleet, empty, empty};
        for (const QString& move : moves.split(' ', Qt::SkipEmptyParts)) {
            if (move == "/") {
                view.toMove = opponentOf(view.toMove);
                continue;
            }
            battleship::HitMap& map = view.toMove == view.seat ? view.enemyWaters : view.ownWaters;
            view.events.push_back({view.toMove});
            for (const QString& cell : move.split('+')) {
                view.events.back().shots.push_back(answerShot(fleet, map, cellNamed(qPrintable(cell))));
                map.record(view.events.back().shots.back());
            }
        }
        return view;
    }

    static void beginBattle(const GameWindow& game)
    {
        game.waitForComputer();
        game.key(Qt::Key_R, Qt::ControlModifier);
        game.key(Qt::Key_Return, Qt::ControlModifier);
    }

    static WatersScene& scene(const GameWindow& game, const char* name)
    {
        return dynamic_cast<WatersScene&>(game.board(name).boardScene());
    }

    static StatusLine::Message shown(const GameWindow& game)
    {
        return game.window().findChild<StatusLine*>()->shown();
    }

    static battleship::Ship enemyFlagship(const GameWindow& game)
    {
        return *game.record().body.as<storage::BattleshipBody>().fleets.second[0];
    }

    const QStringList russian_{"--rules", "russian", "--level", "captain", "--first", "you", "--seed", "5"};

private slots:
    void theResultIsTheHeadline_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("betweenPeople");
        QTest::addColumn<bool>("red");
        const auto row = [](const char* moves, const char* headline, const char* people, bool red = false) {
            QTest::newRow(moves) << moves << headline << people << red;
        };
        row("J1 /", "Miss. Captain is firing…", "Ann %2 misses. Your turn, <b>Bo.");
        row("A5", "Hit! Fire again.", "Ann %2 hits! Fire again.");
        row("A5 B5 C5", "You sank their Cruiser! Fire again.", "Ann %2 sinks the enemy Cruiser! Fire again.");
        row("/ A3", "Your Battleship is hit!", "<b>Bo hits! Fire again.", true);
        row("/ A9 B9 J1 /", "Your Destroyer is lost. Your turn.", "<b>Bo misses. Your turn, Ann %2.", true);
        row("A9+B9+J1 /", "You sank their Destroyer! Captain is firing…",
            "Ann %2 sinks the enemy Destroyer! Your turn, <b>Bo.");
    }

    void theResultIsTheHeadline()
    {
        QFETCH(QString, moves);
        const auto alone =
            commentOn(viewAfter(moves), storage::personAgainst(battleship::Level::Captain), {}, false);
        QTEST(alone.banner.headline, "headline");
        QTEST(alone.banner.tone == StatusLine::Tone::Enemy, "red");
        QVERIFY((QStringList{"Your turn.", "The computer is firing…"}.contains(alone.spoken.headline)));

        const auto shared =
            commentOn(viewAfter(moves), {storage::Person{"Ann %2"}, storage::Person{"<b>Bo"}}, {}, false);
        QTEST(shared.banner.headline, "betweenPeople");
        QVERIFY(!(shared.spoken.headline + shared.spoken.detail).contains("computer"));
    }

    void aShellInFlightIsNotSpoiledAndDelaysNoClick()
    {
        const GameWindow game(russian_);
        beginBattle(game);
        game.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Slow);
        const auto* log = game.window().findChild<ui::kit::MoveLog*>();
        const std::vector<Cell> decks = enemyFlagship(game).cells();

        // With no event loop in between, no shell can land by itself.
        emit scene(game, kEnemy).cellActivated(decks[0]);
        QCOMPARE(shown(game).headline, "Your turn.");
        QVERIFY(!shown(game).detail.contains("hit"));
        QCOMPARE(log->count(), 0);
        QVERIFY(game.status().endsWith(": hit. Your turn."));

        emit scene(game, kEnemy).cellActivated(decks[1]);
        QCOMPARE(scene(game, kEnemy).picture().shots.shots().size(), 2U);
        QCOMPARE(shown(game).headline, "Hit! Fire again.");
        QCOMPARE(log->count(), 1);
        QTRY_COMPARE(log->count(), 2);
    }

    void withAnimationsOffNothingFlies()
    {
        const GameWindow game(russian_);
        beginBattle(game);
        game.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Slow);
        game.preferences().set(ui::kit::kMotionSetting, false);
        const qsizetype stillItems = scene(game, kEnemy).items().size();
        const QSignalSpy sounds(game.window().findChild<ui::kit::Page*>(), &ui::kit::Page::soundRequested);
        emit scene(game, kEnemy).cellActivated(enemyFlagship(game).origin);
        QCOMPARE(shown(game).headline, "Hit! Fire again.");
        QCOMPARE(scene(game, kEnemy).items().size(), stillItems);
        QCOMPARE(sounds.count(), 1);
        QCOMPARE(sounds[0][0].value<ui::kit::Sound>(), ui::kit::Sound::Hit);
    }

    void whenTheComputerStartsThePlayerIsToldSoAndHowToFire()
    {
        const GameWindow game(
            {"--rules", "russian", "--level", "captain", "--first", "computer", "--seed", "5"});
        beginBattle(game);
        game.waitForComputer();
        QVERIFY2(shown(game).detail.startsWith("Captain has the first shot."),
                 qPrintable(shown(game).detail));
        QVERIFY(game.status().startsWith("The computer has the first shot.") &&
                game.status().contains("Click a cell"));
    }

    void theFramesFollowTheTurnAndAClickOutOfTurnGetsASign()
    {
        const GameWindow game(russian_);
        beginBattle(game);
        game.window().controller().setBeat(std::chrono::hours(1));
        QCOMPARE(scene(game, kEnemy).role(), WatersRole::Target);
        game.clickCell(kEnemy, enemyFlagship(game).surroundings({10, 10}).front());
        QCOMPARE(scene(game, kOwn).role(), WatersRole::UnderFire);
        QCOMPARE(scene(game, kEnemy).role(), WatersRole::Idle);

        const qsizetype items = scene(game, kEnemy).items().size();
        emit scene(game, kEnemy).cellActivated(enemyFlagship(game).origin);
        QCOMPARE(scene(game, kEnemy).items().size(), items + 1);
        QCOMPARE(game.status(), "Wait for your turn. The computer is firing…");
    }

    void theLogFoldsAwayAndStaysSo()
    {
        GameWindow game(russian_);
        beginBattle(game);
        const int width = game.board(kOwn).width();
        game.press("Hide log");
        QVERIFY(game.board(kOwn).width() > width);
        game.relaunch();
        QVERIFY(!game.window().findChild<ui::kit::MoveLog*>()->isVisible());
        game.key(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(game.window().findChild<ui::kit::MoveLog*>()->isVisible());
    }

    void foldingTheResultKeepsTheWindowsSize()
    {
        const GameWindow game(russian_);
        beginBattle(game);
        game.window().resize(800, 560);
        game.seatView().surrender();
        QTRY_VERIFY(game.button("Review") != nullptr);
        game.key(Qt::Key_Escape);
        QVERIFY(game.button("Result") != nullptr);
        QCOMPARE(game.window().size(), QSize(800, 560));
    }

    void theBoardsFillAWindowOfAnyShape()
    {
        const GameWindow game(russian_);
        beginBattle(game);
        game.press("Hide log");
        for (const QSize size : {QSize(800, 560), QSize(1900, 1000), QSize(800, 1400)}) {
            game.window().resize(size);
            GameWindow::settle();
            const auto placeOf = [&](const char* name) {
                return QRect(game.board(name).mapTo(&game.window(), QPoint()), game.board(name).size());
            };
            QVERIFY(!placeOf(kOwn).intersects(placeOf(kEnemy)));
            QVERIFY(placeOf(kEnemy).width() >= placeOf(kOwn).width());
            QVERIFY(placeOf(kEnemy).width() > 0.6 * std::min(size.width(), size.height()));
            QVERIFY(game.window().rect().contains(placeOf(kOwn) | placeOf(kEnemy)));
        }
    }
};

GRIDFIRE_SUITE(BattlePageTest)

} // namespace gridfire::test

#include "battle_page_test.moc"
