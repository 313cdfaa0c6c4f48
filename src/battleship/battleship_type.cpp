#include "battleship/ai/placement.h"
#include "battleship/network/battleship_network.h"
#include "battleship/play/battleship_computer.h"
#include "battleship/play/battleship_match.h"
#include "battleship/record/body_json.h"
#include "battleship/record/seals.h"
#include "battleship/record/summary.h"

#include <algorithm>

namespace gridfire::storage {

namespace {

class BattleshipType final : public GameType {
public:
    std::string_view name() const override { return "battleship"; }
    std::vector<Level> levels() const override { return allLevels<battleship::Level>(); }
    Level standIn() const override { return battleship::Level::Captain; }

    Body read(const Field& record, const Seats& seats) const override
    {
        return readBattleshipBody(record, seats);
    }
    QJsonObject write(const Record& record) const override { return writeBody(bodyIn(record), record.seats); }
    int moveCount(const Record& record) const override
    {
        return static_cast<int>(bodyIn(record).moves.size());
    }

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
    bool holdsBothSides(const Record& record) const override { return replay(bodyIn(record)).has_value(); }
    bool mayRepeatSecret(const Record& record) const override { return bodyIn(record).seedGiven; }

    QString whyUnplayable(const Record& record) const override
    {
        const bool fits = !isSettingUp(record) || checkFit(bodyIn(record).rules) == battleship::Fit::Fits;
        return fits ? QString() : QStringLiteral("the fleet does not fit on the board");
    }

    const control::NetworkRules* networkRules() const override { return &control::battleshipNetworkRules(); }

    std::unique_ptr<control::Match> makeMatch(const Record& record) const override
    {
        return std::make_unique<control::BattleshipMatch>(record);
    }

    control::Driver* makeComputer(control::Match& match, Seat seat,
                                  const control::ComputerContext& context) const override
    {
        const Record& record = match.record();
        const Briefing briefing = briefingOf(record, seat);
        // With a given seed the same moves must give the same game, whatever was played before.
        const bool learns = context.learnFrom && !record.network &&
                            briefing.level == battleship::Level::Admiral && !bodyIn(record).seedGiven;
        return new control::BattleshipComputer(
            static_cast<control::BattleshipSeatView&>(match.viewOf(seat)), context.pace, briefing,
            learns ? control::habitsFromHistory(*context.learnFrom) : nullptr,
            context.caches.get<battleship::OddsCache>());
    }

private:
    static const BattleshipBody& bodyIn(const Record& record) { return record.body.as<BattleshipBody>(); }
};

constexpr BattleshipType kBattleshipType;

} // namespace

const GameKind kBattleship = &kBattleshipType;

} // namespace gridfire::storage
