#include "battleship/ai/learning.h"
#include "battleship/ai/placement.h"
#include "battleship/play/battleship_seat_view.h"
#include "battleship/play/new_game.h"
#include "control/game_controller.h"
#include "storage/disk/history.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace gridfire::control {

class GameControllerTest : public QObject {
    Q_OBJECT

    using Level = battleship::Level;
    using Shots = std::vector<battleship::Shot>;

    static inline const battleship::Rules kSmall{{6, 6}, {3, 2, 1}, battleship::Contact::Apart};

    /// Looks after every round of events, so that no passing state is missed.
    static void runUntil(const std::function<bool()>& reached)
    {
        while (!reached())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    struct Table {
        QTemporaryDir folder;
        std::unique_ptr<GameController> controller = std::make_unique<GameController>(folder.path());

        Match& match() const { return *controller->match(); }
        BattleshipSeatView& view() const { return dynamic_cast<BattleshipSeatView&>(*controller->view()); }
        storage::BattleshipBody body() const { return match().record().body.as<storage::BattleshipBody>(); }

        void wait() const
        {
            runUntil([this] { return !match().computerToMove() && !controller->autosave().busy(); });
        }

        void begin(const BattleshipOptions& options, const battleship::Fleet& fleet) const
        {
            controller->start(newRecord(options));
            wait();
            view().setDraft(battleship::toDraft(fleet));
            view().confirmFleet();
        }

        void fireAtFirstOpenCell() const
        {
            view().fire({view().observation().enemyWaters.cellsMarked(battleship::Mark::Unknown).front()});
        }

        Shots playOut(int shots = 1000) const
        {
            for (wait(); shots > 0 && !match().over(); --shots, wait())
                fireAtFirstOpenCell();
            return view().observation().ownWaters.shots();
        }
    };

    static battleship::Fleet fleetFor(const battleship::Rules& rules)
    {
        return *battleship::placeFleet(Level::Cadet, rules, Seed{99});
    }

    /// The same fleet, with a ship that `shots` never touched moved to where they still do not touch it.
    static std::optional<battleship::Fleet> withAnUnshotShipMoved(battleship::Fleet fleet, const Shots& shots)
    {
        const auto unshot = [&](const battleship::Ship& ship) {
            return std::ranges::none_of(shots,
                                        [&](const battleship::Shot& shot) { return ship.covers(shot.cell); });
        };
        const auto ship = std::ranges::find_if(fleet, unshot);
        for (const Cell origin : ship == fleet.end() ? std::vector<Cell>{} : kSmall.board.cells()) {
            const Cell home = std::exchange(ship->origin, origin);
            if (origin != home && unshot(*ship) && !checkFleet(kSmall, fleet))
                return fleet;
            ship->origin = home;
        }
        return std::nullopt;
    }

private slots:
    void theComputersShotsIgnoreShipsItHasNotHit()
    {
        for (const Level level : battleship::kLevelNames.values()) {
            int compared = 0;
            for (std::uint64_t seed = 0; compared < 2 && seed < 50; ++seed) {
                const BattleshipOptions options{kSmall, level, Starter::Computer, Seed{seed}};
                const Table table;
                table.begin(options, fleetFor(kSmall));
                const Shots shots = table.playOut(6);
                if (const auto other = withAnUnshotShipMoved(fleetFor(kSmall), shots)) {
                    table.begin(options, *other);
                    QCOMPARE(table.playOut(6), shots);
                    ++compared;
                }
            }
            QCOMPARE(compared, 2);
        }
    }

    void twoGamesWithoutASeedHaveDifferentFleets()
    {
        const Table table;
        table.begin({}, fleetFor(battleship::russianRules()));
        const battleship::Draft first = table.body().fleets.second;
        table.begin({}, fleetFor(battleship::russianRules()));
        QVERIFY(table.body().fleets.second != first);
    }

    void aResumedGameEqualsAnUnbrokenOne()
    {
        const BattleshipOptions options{kSmall, Level::Admiral, Starter::You, Seed{4}};
        const Table unbroken;
        unbroken.begin(options, fleetFor(kSmall));

        Table broken;
        broken.begin(options, fleetFor(kSmall));
        for (int quit = 0; quit < 4; ++quit) {
            broken.fireAtFirstOpenCell();
            broken.controller.reset();
            broken.controller = std::make_unique<GameController>(broken.folder.path());
            QVERIFY(broken.controller->resumeLatest());
            broken.wait();
        }
        QCOMPARE(broken.playOut(), unbroken.playOut());
    }

    void aNewGameOrQuittingWhileTheComputerThinksLeavesNoStrayMove()
    {
        Table table;
        const battleship::Rules rules = battleship::russianRules();
        for (int round = 0; round < 6; ++round) {
            table.begin({rules, Level::Admiral, Starter::Computer, Seed{1}}, fleetFor(rules));
            runUntil([&] { return table.controller->computerThinking(); });
            QThread::msleep(round);
            if (round % 2 == 1) {
                table.controller.reset();
                table.controller = std::make_unique<GameController>(table.folder.path());
            }
            table.begin({kSmall, Level::Sailor, Starter::You, Seed{2}}, fleetFor(kSmall));
            table.wait();
            QVERIFY(table.view().observation().events.empty());
        }
    }

    void eachOfTheComputersShotsWaitsForABeat()
    {
        const battleship::Rules crowded{{5, 5}, {5, 5, 5, 5, 5}, battleship::Contact::Touch};
        const Table table;
        table.controller->setBeat(std::chrono::hours(1));
        table.begin({crowded, Level::Sailor, Starter::Computer, Seed{1}}, fleetFor(crowded));
        connect(&table.view(), &BattleshipSeatView::eventOccurred, this,
                [&] { table.controller->setBeat(std::chrono::hours(1)); });
        for (std::size_t shots = 0; shots < 4; ++shots) {
            // A move that need not wait is played in the moment that it is found.
            runUntil([&] { return table.controller->computerThinking(); });
            runUntil([&] { return !table.controller->computerThinking(); });
            QCOMPARE(table.view().observation().events.size(), shots);
            table.controller->setBeat({});
            runUntil([&] { return table.view().observation().events.size() > shots; });
            QCOMPARE(table.view().observation().events.size(), shots + 1);
        }
    }

    void theAdmiralLearnsFromFinishedGamesUnlessToldNotTo()
    {
        const Table table;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            table.begin({kSmall, Level::Cadet, Starter::You, Seed{seed}}, fleetFor(kSmall));
            table.playOut();
        }
        QCOMPARE(storage::History(table.folder.path()).games().size(), 8U);
        const auto learned = [&](std::optional<Seed> seed) {
            table.begin({kSmall, Level::Admiral, Starter::You, seed}, fleetFor(kSmall));
            return table.body().habits.ships;
        };
        const Grid<int> weights = learned(std::nullopt);
        QVERIFY(!weights.empty() && weights[fleetFor(kSmall)[0].origin] > battleship::Habits::kNeutral);
        QVERIFY(table.body().habits.styles->of(battleship::Haunt::Favourites) > 800);
        QVERIFY(learned(Seed{1}).empty());
        // It still expects what it would of any stranger, and the record says so.
        battleship::OddsCache cache;
        QCOMPARE(table.body().habits, learnHabits(kSmall, {}, cache));
        QCOMPARE(table.body().aiRevision, 2);
        table.controller->setLearning(false);
        QVERIFY(learned(std::nullopt).empty());
    }
};

GRIDFIRE_SUITE(GameControllerTest)

} // namespace gridfire::control

#include "game_controller_test.moc"
