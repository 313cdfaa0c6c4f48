#include "battleship/rules/battle.h"
#include "common/random.h"
#include "support/battleship_game.h"
#include "support/cells.h"
#include "support/suite.h"

#include <set>

namespace gridfire::battleship {

/// Random games under random rules, refereed a second time by sets of cells.
class NaiveModelTest : public QObject {
    Q_OBJECT

    struct Waters {
        std::vector<std::set<Cell>> ships;
        std::set<Cell> shot;

        bool sunk(const std::set<Cell>& ship) const { return std::ranges::includes(shot, ship); }

        bool besideWreck(Cell cell) const
        {
            return std::ranges::any_of(ships, [&](const std::set<Cell>& ship) {
                return sunk(ship) &&
                       std::ranges::any_of(ship, [&](Cell deck) { return withinOneStep(deck, cell); });
            });
        }

        Answer fire(Cell cell)
        {
            shot.insert(cell);
            for (const auto& ship : ships) {
                if (ship.contains(cell))
                    return sunk(ship) ? Answer::Sunk : Answer::Hit;
            }
            return Answer::Miss;
        }
    };

    static Fleet scatter(const Rules& rules, Random& random)
    {
        for (;;) {
            Fleet fleet;
            for (const int length : rules.fleet) {
                const auto orientation =
                    random.below(2) == 0 ? Orientation::Horizontal : Orientation::Vertical;
                fleet.push_back({rules.board.cellAt(random.below(rules.board.area())), orientation, length});
            }
            if (!checkFleet(rules, fleet))
                return fleet;
        }
    }

    static Setup randomSetup(Random& random)
    {
        Rules rules{
            {6 + random.below(4), 6 + random.below(4)},
            std::vector<int>(1 + random.below(4)),
            random.pick(kContactNames.values()),
            random.pick(std::array{TurnRule::Alternate, TurnRule::AgainOnHit, TurnRule::AgainUntilSunk})};
        std::ranges::generate(rules.fleet, [&] { return 1 + random.below(4); });
        return {rules, random.pick(kSeats), {scatter(rules, random), scatter(rules, random)}};
    }

    static void playAndCompare(Random& random)
    {
        Game game(randomSetup(random));
        const Rules& rules = game.setup().rules;
        PerSeat<Waters> model;
        for (const Seat seat : kSeats) {
            for (const Ship& ship : game.setup().fleets[seat]) {
                const auto cells = ship.cells();
                model[seat].ships.emplace_back(cells.begin(), cells.end());
            }
        }
        while (!game.over()) {
            QVERIFY(std::ssize(game.events()) < 2 * rules.board.area());
            const Seat seat = game.toMove();
            Waters& target = model[opponentOf(seat)];
            const Cell cell = rules.board.cellAt(random.below(rules.board.area()));
            const bool pointless =
                target.shot.contains(cell) || (rules.contact == Contact::Apart && target.besideWreck(cell));
            const auto event = game.apply(Move::fire(seat, cell));
            QCOMPARE(event.ok(), !pointless);
            if (event)
                QCOMPARE(event->shots.front().answer, target.fire(cell));
            QCOMPARE(game.winner() == seat,
                     std::ranges::all_of(target.ships, [&](const auto& ship) { return target.sunk(ship); }));
        }
        Game replayed(game.setup());
        for (const Move& move : game.moves())
            QVERIFY(replayed.apply(move));
        QCOMPARE(replayed.observe(Seat::First), game.observe(Seat::First));
    }

private slots:
    void everyGameEndsAndAgreesWithTheModel()
    {
        for (int number = 0; number < 200 && !QTest::currentTestFailed(); ++number) {
            Random random(Seed{1}, "naive model", number);
            playAndCompare(random);
        }
    }
};

GRIDFIRE_SUITE(NaiveModelTest)

} // namespace gridfire::battleship

#include "naive_model_test.moc"
