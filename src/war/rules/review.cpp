#include "war/rules/review.h"

#include <map>
#include <set>

namespace gridfire::war {
namespace {

using Kind = TurningPoint::Kind;

// What a turn is worth, in resources.
constexpr int kBaseReachedWorth = 15;
constexpr int kRoundsOfVillageIncome = 3;

struct Candidate {
    TurningPoint point;
    Seat gainer = Seat::First;
    int weight = 0;
    int strengthPercent = 100; ///< Of the gainer's army against the other, up to 100.
};

/// Follows one side's turn in the unfogged events.
class TurnWatch {
public:
    /// `scouted` holds those of the mover's units that the other side has ever seen.
    TurnWatch(const Game& game, Seat viewer, std::set<UnitId> scouted)
        : before_(game.state()), mover_(*game.toMove()), viewer_(viewer), scouted_(std::move(scouted))
    {
    }

    Seat mover() const { return mover_; }

    /// `state` is the one before the move that caused the event, and `position` counts the moves up to it.
    void note(const SeenEvent& event, const State& state, int position)
    {
        if (const auto* attack = std::get_if<Attacked>(&event); attack != nullptr && attack->seat == mover_)
            attacker_ = *findAt(state.sides[mover_].units, attack->attack.from);
        else if (const auto* hit = std::get_if<UnitHit>(&event); hit != nullptr && hit->seat != mover_)
            noteHit(*hit, position);
        else if (std::holds_alternative<BaseHit>(event))
            baseHitAt_ = baseHitAt_.value_or(position);
        else if (std::holds_alternative<VillageTaken>(event))
            ++villages_;
        lastPosition_ = position;
    }

    void conclude(const State& after, std::vector<Candidate>& candidates) const
    {
        const bool ours = mover_ == viewer_;
        const Seat other = opponentOf(mover_);
        const auto add = [&](TurningPoint point, int worth) {
            point.round = before_.round;
            // Mopping up decides nothing.
            candidates.push_back({point, mover_, worth * strengthPercent(other), strengthPercent(mover_)});
        };
        if (worthDestroyed_ > 0) {
            // No scout could have found a unit that was built in this turn.
            const bool ambush = std::ranges::all_of(killers_, [&](const Unit& unit) {
                return unit.id <= UnitId{before_.sides[mover_].unitsRaised} && !scouted_.contains(unit.id);
            });
            const UnitType type = killers_.front().type;
            const bool oneType = std::ranges::count(killers_, type, &Unit::type) == std::ssize(killers_);
            const Kind suffered = ambush ? Kind::Ambush : Kind::Losses;
            add({.kind = ours ? Kind::Kills : suffered,
                 .position = *firstHitAt_,
                 .units = destroyed_,
                 .cause = oneType ? std::optional(type) : std::nullopt},
                worthDestroyed_);
        }
        const auto leads = [&](const State& state) {
            return state.sides[mover_].villages.size() > state.sides[other].villages.size();
        };
        if (leads(after) && !leads(before_) && after.sides[other].villages != before_.sides[other].villages) {
            add({.kind = ours ? Kind::VillagesWon : Kind::VillagesLost,
                 .position = lastPosition_,
                 .villages = villages_},
                villages_ * before_.rules.villageIncome * kRoundsOfVillageIncome);
        }
        if (baseHitAt_ && before_.sides[other].baseHp == before_.rules.baseHp)
            add({.kind = ours ? Kind::EnemyBaseReached : Kind::BaseReached, .position = *baseHitAt_},
                kBaseReachedWorth);
    }

private:
    void noteHit(const UnitHit& hit, int position)
    {
        firstHitAt_ = firstHitAt_.value_or(position);
        std::vector<Unit>& attackers = attackersOf_[hit.unit.cell];
        attackers.push_back(attacker_);
        if (hit.unit.hp == 0) {
            killers_.insert(killers_.end(), attackers.begin(), attackers.end());
            ++destroyed_[hit.unit.type];
            worthDestroyed_ += before_.rules.units[hit.unit.type].cost;
        }
    }

    int strengthPercent(Seat seat) const
    {
        return std::clamp(100 * before_.armyValue(seat) / std::max(1, before_.armyValue(opponentOf(seat))), 1,
                          100);
    }

    State before_;
    Seat mover_;
    Seat viewer_;
    std::set<UnitId> scouted_;
    Unit attacker_;
    std::map<Cell, std::vector<Unit>> attackersOf_;
    std::vector<Unit> killers_; ///< Every unit that hit one that fell.
    PerUnitType<int> destroyed_;
    int worthDestroyed_ = 0;
    int villages_ = 0;
    std::optional<int> firstHitAt_;
    std::optional<int> baseHitAt_;
    int lastPosition_ = 0;
};

/// Whether the two would be told in the same words. An ambush counts as a loss, so that both sides are
/// told of the same turns.
bool areAlike(const TurningPoint& a, const TurningPoint& b)
{
    const auto plain = [](Kind kind) { return kind == Kind::Ambush ? Kind::Losses : kind; };
    return plain(a.kind) == plain(b.kind) && a.cause == b.cause && a.units.sum() == b.units.sum();
}

/// The winner's weightiest, then the loser's, and then the weightiest of the rest.
std::vector<TurningPoint> chooseAmong(std::vector<Candidate> candidates, Seat winner)
{
    // The last blow of a side that is already beaten decides nothing.
    for (Candidate& each : candidates)
        each.weight = each.gainer == winner ? each.weight : each.weight * each.strengthPercent / 100;
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::weight);
    std::vector<TurningPoint> points;
    const auto takeNext = [&](std::optional<Seat> gainer) {
        const auto next = std::ranges::find_if(candidates, [&](const Candidate& each) {
            const TurningPoint& point = each.point;
            const bool slight =
                !points.empty() && point.units.sum() == 1 && point.units[UnitType::Soldier] == 1;
            return gainer.value_or(each.gainer) == each.gainer && !slight &&
                   std::ranges::none_of(points, [&](const TurningPoint& told) {
                       return told.round == point.round || areAlike(told, point);
                   });
        });
        if (next != candidates.end() && points.size() < kMostTurningPoints)
            points.push_back(next->point);
    };
    takeNext(winner);
    takeNext(opponentOf(winner));
    for (std::size_t more = 0; more < kMostTurningPoints; ++more)
        takeNext(std::nullopt);
    std::ranges::sort(points, {}, &TurningPoint::position);
    return points;
}

} // namespace

Timeline::Timeline(const Setup& setup, const std::vector<Move>& moves)
    : game_(setup), rounds_{{0, game_.state()}}, foggedStops_{{0}, {0}}, unfoggedStops_{0}
{
    int position = 0;
    for (const Move& move : moves) {
        const Events events = *game_.apply(move);
        const bool last = ++position == std::ssize(moves);
        if (game_.round() > std::ssize(rounds_))
            rounds_.push_back({position, game_.state()});
        for (const Seat seat : kSeats) {
            if (last || !events.seenBy[seat].empty())
                foggedStops_[seat].push_back(position);
        }
        if (last || !events.unfogged.empty())
            unfoggedStops_.push_back(position);
    }
}

const std::vector<int>& Timeline::stops(Vantage vantage) const
{
    return vantage.fogged ? foggedStops_[vantage.seat] : unfoggedStops_;
}

int Timeline::startOfRound(int round) const
{
    return rounds_.at(round - 1).position + 1;
}

Timeline::Scene Timeline::sceneAt(int position, Vantage vantage) const
{
    // The move that ends a round belongs to that round, though it leads to the next one's checkpoint.
    const auto next = std::ranges::lower_bound(rounds_, std::max(1, position), {}, &Checkpoint::position);
    const Checkpoint& start = *std::prev(next);
    const int end = next == rounds_.end() ? static_cast<int>(game_.moves().size()) : next->position;

    Game game = Game::fromPosition(start.state);
    const auto look = [&] {
        return vantage.fogged ? game.observe(vantage.seat) : game.observeAll(vantage.seat);
    };
    Scene scene{look(), {}};
    for (int made = start.position + 1; made <= end; ++made) {
        const Events events = *game.apply(game_.moves()[made - 1]);
        scene.round.push_back({made, vantage.fogged ? events.seenBy[vantage.seat] : events.unfogged});
        if (made == position)
            scene.view = look();
    }
    return scene;
}

std::vector<TurningPoint> turningPointsOf(const Setup& setup, const std::vector<Move>& moves, Seat seat)
{
    Game game(setup);
    std::vector<Candidate> candidates;
    std::optional<TurnWatch> turn;
    PerSeat<std::set<UnitId>> scouted; // By owner.
    for (const Move& move : moves) {
        for (const Seat owner : kSeats) {
            for (const Contact& contact : game.state().sides[opponentOf(owner)].knowledge.contacts)
                scouted[owner].insert(contact.id);
        }
        if (!turn && game.toMove())
            turn.emplace(game, seat, scouted[*game.toMove()]);
        const State before = game.state();
        const Events events = *game.apply(move);
        if (!turn)
            continue;
        for (const SeenEvent& event : events.unfogged)
            turn->note(event, before, static_cast<int>(game.moves().size()));
        if (game.toMove() != turn->mover()) {
            turn->conclude(game.state(), candidates);
            turn.reset();
        }
    }

    return game.outcome() ? chooseAmong(std::move(candidates), game.outcome()->winner)
                          : std::vector<TurningPoint>();
}

} // namespace gridfire::war
