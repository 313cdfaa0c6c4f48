#include "control/computer_driver.h"
#include "war/ai/player.h"
#include "war/network/war_network.h"
#include "war/play/war_match.h"
#include "war/record/summary.h"

namespace gridfire::storage {
namespace {

class WarComputer : public control::ComputerDriver {
public:
    WarComputer(control::WarSeatView& view, const control::Pace& pace) : ComputerDriver(pace), view_(view) {}

    control::Search nextMove() override
    {
        return control::makeSearch(
            [player = skillOf<war::Player>(view_.seats()[view_.seat()]).value(), view = view_.observeNow(),
             seed = view_.ownSeed()](const std::stop_token& stop) {
                return war::chooseOrders(player, view, seed, stop);
            },
            // With no orders the turn is ended, so that the person is never left waiting.
            [this](const war::Orders& orders) {
                view_.giveAll(orders.empty() ? war::Orders{war::EndTurn{}} : orders);
            });
    }

private:
    /// A person's page plays the turn back at its own speed, so only a game between computers needs a beat.
    double beatsToWait() const override { return isPerson(view_.opponent()) ? 0 : 1; }

    control::WarSeatView& view_;
};

class WarType final : public control::GameTypeOf<WarBody, control::WarMatch, war::Level> {
public:
    std::string_view name() const override { return "war"; }
    std::vector<Level> plans() const override
    {
        const std::vector<Level> players = allLevels<war::Player>();
        return {players.begin() + std::ssize(levels()), players.end()};
    }
    Level standIn() const override { return war::Level::Officer; }

    Body read(const Field& record, const Seats& seats) const override { return readWarBody(record, seats); }
    QJsonObject write(const Record& record) const override { return writeBody(bodyIn(record), record.seats); }
    bool needsSeed(const Field& record) const override { return !isScenario(record); }

    void rewind(Record& record, int moves) const override
    {
        auto& body = record.body.as<WarBody>();
        body.moves.resize(moves);
        body.standingOrders = {};
        body.rallyFlags = {};
    }

    bool isOver(const Record& record) const override
    {
        const WarBody& body = bodyIn(record);
        if (body.moves.empty())
            return false;
        // This spares most saves a replay of the whole game.
        const bool mayHaveEnded = body.setup.scenario || betweenPrograms(record.seats) ||
                                  std::holds_alternative<war::Attack>(body.moves.back()) ||
                                  std::holds_alternative<war::Surrender>(body.moves.back());
        if (!mayHaveEnded)
            return false;
        const war::Game game = replay(body);
        return game.outcome() || isDrawn(game, record.seats);
    }

    bool continues(const Record& later, const Record& earlier) const override
    {
        const std::vector<war::Move>& opening = bodyIn(earlier).moves;
        return bodyIn(later).setup == bodyIn(earlier).setup &&
               std::ranges::mismatch(opening, bodyIn(later).moves).in1 == opening.end();
    }

    void summarise(const Record& record, Seat person, GameSummary& summary) const override
    {
        summariseWar(bodyIn(record), person, summary);
    }

    bool hasMoves(const Record& record) const override
    {
        return std::ranges::any_of(bodyIn(record).moves, [](const war::Move& move) {
            return !std::holds_alternative<war::Chance>(move);
        });
    }

    int undoableMoves(const Record& record) const override { return replay(bodyIn(record)).undoableMoves(); }

    const control::NetworkRules* networkRules() const override { return &control::warNetworkRules(); }

    control::ComputerDriver* makeComputer(control::Match& match, Seat seat,
                                          const control::ComputerContext& context) const override
    {
        return new WarComputer(static_cast<control::WarSeatView&>(match.viewOf(seat)), context.pace);
    }
};

constexpr WarType kWarType;

} // namespace

const GameKind kWar = &kWarType;

} // namespace gridfire::storage
