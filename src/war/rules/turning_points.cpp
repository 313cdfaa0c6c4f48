#include "war/rules/turning_points.h"

#include "common/overloaded.h"

#include <algorithm>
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
};

/// Follows one side's turn in the unfogged events.
class TurnWatch {
public:
    TurnWatch(const Game& game, Seat viewer) : before_(game.state()), mover_(*game.toMove()), viewer_(viewer)
    {
        const Observation defender = game.observe(opponentOf(mover_));
        for (const Unit& unit : before_.sides[mover_].units) {
            if (defender.enemyAt(unit.cell) == nullptr)
                hidden_.push_back(unit.id);
        }
    }

    Seat mover() const { return mover_; }

    /// `state` is the one before the move that caused the event, and `position` counts the moves up to it.
    void note(const SeenEvent& event, const State& state, int position)
    {
        std::visit(Overloaded{
                       [&](const Attacked& attacked) {
                           if (attacked.seat == mover_)
                               attacker_ = *findAt(state.sides[mover_].units, attacked.attack.from);
                       },
                       [&](const UnitHit& hit) {
                           if (hit.seat != mover_)
                               noteHit(hit, position);
                       },
                       [&](const BaseHit& /*hit*/) { baseHitAt_ = baseHitAt_.value_or(position); },
                       [&](const VillageTaken& /*taken*/) { ++villages_; },
                       [](const auto& /*other*/) {},
                   },
                   event);
        lastPosition_ = position;
    }

    void conclude(const State& after, std::vector<Candidate>& candidates) const
    {
        const bool ours = mover_ == viewer_;
        const Seat other = opponentOf(mover_);
        const auto add = [&](TurningPoint point, int worth) {
            point.round = before_.round;
            candidates.push_back({point, mover_, worth * closenessPercent()});
        };
        if (worthDestroyed_ > 0) {
            const Kind suffered = 2 * unseenDamage_ > damage_ ? Kind::Ambush : Kind::Losses;
            const std::optional<UnitType> cause =
                killers_.size() == 1 ? std::optional(*killers_.begin()) : std::nullopt;
            add({.kind = ours ? Kind::Kills : suffered,
                 .position = *firstHitAt_,
                 .units = destroyed_,
                 .cause = cause},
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
        damage_ += hit.damage;
        unseenDamage_ += std::ranges::find(hidden_, attacker_.id) != hidden_.end() ? hit.damage : 0;
        if (hit.unit.hp == 0) {
            killers_.insert(attacker_.type);
            ++destroyed_[hit.unit.type];
            worthDestroyed_ += before_.rules.units[hit.unit.type].cost;
        }
    }

    /// 100 while the mover's army is no stronger than the other's. Mopping up decides nothing.
    int closenessPercent() const
    {
        const int own = before_.armyValue(mover_);
        return std::clamp(100 * before_.armyValue(opponentOf(mover_)) / std::max(1, own), 1, 100);
    }

    State before_;
    Seat mover_;
    Seat viewer_;
    std::vector<UnitId> hidden_; ///< Not those built in this turn, which no scout could have found.
    Unit attacker_;
    std::set<UnitType> killers_;
    int damage_ = 0;
    PerUnitType<int> destroyed_;
    int unseenDamage_ = 0;
    int worthDestroyed_ = 0;
    int villages_ = 0;
    std::optional<int> firstHitAt_;
    std::optional<int> baseHitAt_;
    int lastPosition_ = 0;
};

} // namespace

std::vector<TurningPoint> turningPointsOf(const Setup& setup, const std::vector<Move>& moves, Seat seat)
{
    Game game(setup);
    std::vector<Candidate> candidates;
    std::optional<TurnWatch> turn;
    for (const Move& move : moves) {
        if (!turn && game.toMove())
            turn.emplace(game, seat);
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

    // What the loser gained explains nothing.
    std::erase_if(candidates, [&](const Candidate& each) {
        return !game.outcome() || each.gainer != game.outcome()->winner;
    });
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::weight);
    std::vector<TurningPoint> points;
    for (const Candidate& candidate : candidates) {
        const PerUnitType<int>& units = candidate.point.units;
        const bool slight = !points.empty() && units.soldier == 1 && units.tank + units.artillery == 0;
        if (points.size() < kMostTurningPoints && !slight &&
            std::ranges::find(points, candidate.point.round, &TurningPoint::round) == points.end())
            points.push_back(candidate.point);
    }
    std::ranges::sort(points, {}, &TurningPoint::position);
    return points;
}

} // namespace gridfire::war
