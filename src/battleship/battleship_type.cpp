#include "battleship/ai/placement.h"
#include "battleship/ai/shooter.h"
#include "battleship/network/battleship_network.h"
#include "battleship/play/battleship_match.h"
#include "battleship/record/body_json.h"
#include "battleship/record/summary.h"
#include "control/computer_driver.h"
#include "storage/disk/history.h"

namespace gridfire::storage {
namespace {

class BattleshipComputer : public control::ComputerDriver {
public:
    /// What the `history` teaches when the fleet is laid out takes the place of the briefing's habits.
    /// Without it, the admiral plays as if it had never met the person.
    BattleshipComputer(control::BattleshipSeatView& view, const control::ComputerContext& context,
                       Briefing briefing, std::optional<History> history)
        : ComputerDriver(context.pace), view_(view), briefing_(std::move(briefing)),
          history_(std::move(history)), cache_(context.caches.get<battleship::OddsCache>())
    {
    }

    control::Search nextMove() override { return view_.placing() ? placeFleet() : fire(); }

protected:
    double beatsToWait() const override
    {
        constexpr double kBeatsPerFurtherShell = 0.4;
        if (view_.placing())
            return 0;
        const std::vector<battleship::Event> events = view_.observation().events;
        const std::ptrdiff_t shells = events.empty() ? 1 : std::ssize(events.back().shots);
        return 1 + kBeatsPerFurtherShell * static_cast<double>(shells - 1);
    }

private:
    control::Search placeFleet()
    {
        return control::makeSearch(
            [level = briefing_.level, seed = briefing_.seed, rules = view_.rules(), history = history_,
             cache = cache_](const std::stop_token& stop) {
                std::vector<GameSummary> past;
                if (history)
                    past = history->counted(history->gamesWhere("game", "battleship", stop));
                battleship::Habits habits;
                if (level == battleship::Level::Admiral)
                    habits = learnHabits(rules, pastGamesOf(past, rules), *cache, stop);
                return std::pair{habits, battleship::placeFleet(level, rules, seed, habits)};
            },
            [this](const auto& layout) {
                const auto& [habits, fleet] = layout;
                briefing_.habits = habits;
                if (fleet)
                    view_.sealFleet(*fleet, habits);
            });
    }

    control::Search fire()
    {
        return control::makeSearch(
            [briefing = briefing_, map = view_.observation().enemyWaters, count = view_.volleySize(),
             cache = cache_](const std::stop_token& stop) {
                return chooseVolley(briefing.level, map, count, briefing.seed, briefing.habits, *cache, stop);
            },
            // The rules check the computer's move like anyone's. One that is missing or illegal forfeits the
            // game, so that the player is never left waiting.
            [this](const battleship::Volley& volley) {
                if (view_.fire(volley))
                    view_.surrender();
            });
    }

    control::BattleshipSeatView& view_;
    Briefing briefing_;
    std::optional<History> history_;
    std::shared_ptr<battleship::OddsCache> cache_;
};

class BattleshipType final
    : public control::GameTypeOf<BattleshipBody, control::BattleshipMatch, battleship::Level> {
public:
    std::string_view name() const override { return "battleship"; }
    Level standIn() const override { return battleship::Level::Captain; }

    Body read(const Field& record, const Seats& seats) const override { return readBattle(record, seats); }
    QJsonObject write(const Record& record) const override { return writeBody(bodyIn(record), record.seats); }

    void rewind(Record& record, int moves) const override
    {
        auto& body = record.body.as<BattleshipBody>();
        body.moves.resize(moves);
        body.notes = {};
        body.called = {};
    }

    bool isOver(const Record& record) const override
    {
        const auto battle = battleOf(bodyIn(record));
        return battle && battle->over();
    }

    bool continues(const Record& laterRecord, const Record& earlierRecord) const override
    {
        const BattleshipBody& later = bodyIn(laterRecord);
        const BattleshipBody& earlier = bodyIn(earlierRecord);
        if (later.rules != earlier.rules)
            return false;
        // A remote fleet becomes known ship by ship.
        const auto keepsShips = [&](Seat seat) {
            return std::ranges::equal(earlier.fleets[seat], later.fleets[seat],
                                      [](const auto& was, const auto& is) { return !was || was == is; });
        };
        return !earlier.battleBegun ||
               (later.battleBegun && std::ranges::all_of(kSeats, keepsShips) &&
                std::ranges::mismatch(earlier.moves, later.moves).in1 == earlier.moves.end());
    }

    void summarise(const Record& record, Seat person, GameSummary& summary) const override
    {
        summariseBattle(bodyIn(record), person, summary);
    }

    bool isSettingUp(const Record& record) const override { return !bodyIn(record).battleBegun; }
    bool mayRepeatSecret(const Record& record) const override { return bodyIn(record).seedGiven; }

    bool holdsBothSides(const Record& record) const override
    {
        const BattleshipBody& body = bodyIn(record);
        return body.battleBegun && toFleet(body.fleets.first) && toFleet(body.fleets.second);
    }

    QString whyUnplayable(const Record& record) const override
    {
        const bool fits = !isSettingUp(record) || checkFit(bodyIn(record).rules) == battleship::Fit::Fits;
        return fits ? QString() : QStringLiteral("the fleet does not fit on the board");
    }

    const control::NetworkRules* networkRules() const override { return &control::battleshipNetworkRules(); }

    control::ComputerDriver* makeComputer(control::Match& match, Seat seat,
                                          const control::ComputerContext& context) const override
    {
        const Record& record = match.record();
        auto& view = static_cast<control::BattleshipSeatView&>(match.viewOf(seat));
        const Briefing briefing = briefingOf(record, seat);
        // With a given seed the same moves must give the same game, whatever was played before.
        const bool learns = context.learnFrom && !record.network &&
                            briefing.level == battleship::Level::Admiral && !bodyIn(record).seedGiven;
        return new BattleshipComputer(view, context, briefing,
                                      learns ? std::optional(History(*context.learnFrom)) : std::nullopt);
    }
};

constexpr BattleshipType kBattleshipType;

} // namespace

const GameKind kBattleship = &kBattleshipType;

} // namespace gridfire::storage
