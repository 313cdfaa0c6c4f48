#include "battleship/ai/review.h"

#include <cmath>
#include <set>
#include <span>

namespace gridfire::battleship {
namespace {

/// Learns somebody's Manner: how far the shots went from the mean of the open cells towards the best.
class MannerGauge {
public:
    void watch(const Critic& critic, Volley volley)
    {
        constexpr double kGoodMerit = 0.6;
        const HitMap& map = critic.map();
        const Grid<double> merits = critic.merits(static_cast<int>(volley.size()));
        const std::vector<Cell> open = map.cellsMarked(Mark::Unknown);
        const auto besideHit = [&](Cell cell) {
            return std::ranges::any_of(kOrthogonalSteps, [&](Cell step) { return map.isHit(cell + step); });
        };
        const auto careOf = [&](Cell cell) { return besideHit(cell) || merits[cell] > kGoodMerit ? 1 : 0; };
        const auto aimOf = [&](Cell cell) { return merits[cell]; };
        // A volley may have more shots than its hits have neighbours, and the rest go on searching.
        const std::ptrdiff_t neighbours = std::ranges::count_if(open, besideHit);
        std::stable_partition(volley.begin(), volley.end(), besideHit);
        for (std::ptrdiff_t i = 0; i < std::ssize(volley); ++i) {
            if (i < neighbours)
                care_.add(volley[i], open, careOf);
            else
                aim_.add(volley[i], open, aimOf);
        }
    }

    Manner manner() const { return {aim_.share(), care_.share()}; }

private:
    struct Measure {
        double gained = 0;
        double possible = 0;

        void add(Cell chosen, const std::vector<Cell>& open, const std::function<double(Cell)>& scoreOf)
        {
            const auto cells = static_cast<double>(open.size());
            const double byChance = sumOf(open, [&](Cell cell) { return scoreOf(cell) / cells; });
            gained += scoreOf(chosen) - byChance;
            possible += 1 - byChance;
        }
        double share() const { return std::clamp(gained / possible, 0.0, 1.0); }
    };

    // A first guess, which weighs about as much as one shot.
    Measure aim_{0.1, 0.3};
    Measure care_{0.3, 0.3};
};

/// A position, with its odds worked out.
struct Sounding {
    BoardProblem position;
    std::shared_ptr<const Tally> tally;
    Belief belief;
};

std::optional<Sounding> sound(const HitMap& map, OddsCache& cache, const std::stop_token& stop)
{
    const BoardProblem position(map);
    const auto tally =
        map.allSunk() ? std::make_shared<const Tally>() : cache.tally(position.problem(), stop);
    if (!tally)
        return std::nullopt;
    return Sounding{position, tally, beliefFrom(position.problem(), *tally)};
}

/// What rides on a volley: for each berth that it may bring news of, the shots saved if a ship lies there.
///
/// The stakes are set before the answers, and the odds of a berth are the mean of what they will be after. So
/// luck is zero on average, however rough the stakes are and whoever shoots. Good stakes only take more of
/// the luck out.
class Stakes {
public:
    Stakes(const Sounding& before, const WorkLeft& work, Manner manner, const Volley& volley)
    {
        constexpr double kWorthOfFinding = 0.9;
        constexpr double kWorthOfDeck = 0.9;
        constexpr double kWorthOfClearing = 0.36;
        const LayoutProblem& problem = before.position.problem();
        const WideBits open = problem.water - problem.hits;
        const double clearing = kWorthOfClearing * work.forecast(manner).shots / open.count();
        std::map<int, double> finding;
        for (const ShipGroup& group : problem.fleet)
            finding[group.length] = kWorthOfFinding * work.savedByFinding(group.length, manner);

        for (const auto& [berth, chance, wounded] : before.belief) {
            const Ship ship = before.position.shipOf(berth);
            const auto struck = std::ranges::count_if(volley, [&](Cell cell) { return ship.covers(cell); });
            if (struck == 0 && !wounded)
                continue;
            const auto furtherDecks = static_cast<double>(wounded ? struck : struck - 1);
            const int cleared = ((problem.claim(berth.cells()) - berth.cells()) & open).count();
            const double saved =
                finding[berth.length] + kWorthOfDeck * manner.care * furtherDecks + clearing * cleared;
            saved_[{ship.origin, ship.last()}] = saved;
            expected_ += chance * saved;
        }
    }

    double luckOf(std::span<const Shot> answers, const Sounding& after) const
    {
        double won = sumOf(after.belief, [&](const BerthChance& each) {
            return each.chance * savedBy(after.position.shipOf(each.berth));
        });
        for (const Shot& shot : answers)
            won += shot.wreck ? savedBy(shot.wreck->ship) : 0;
        return won - expected_;
    }

private:
    double savedBy(const Ship& ship) const
    {
        const auto stake = saved_.find({ship.origin, ship.last()});
        return stake != saved_.end() ? stake->second : 0;
    }

    std::map<std::pair<Cell, Cell>, double> saved_; ///< By the ship's two ends.
    double expected_ = 0;
};

/// The answers in `map` to the volley that follows the position `before`. None after the winning shot.
std::span<const Shot> answersTo(const Volley& volley, const HitMap& before, const HitMap& map)
{
    const auto rest = std::span(map.shots()).subspan(before.shots().size());
    return rest.first(std::min(rest.size(), volley.size()));
}

/// A forecast of the shooter's shots, in turns.
Forecast inTurns(Forecast shots, const Battle& battle, Seat shooter)
{
    const HitMap& map = battle.hitMapOf(shooter);
    const double misses = shots.shots - (sumOf(map.rules().fleet, std::identity()) - map.hitCount());
    const double volley = battle.volleySize(shooter);
    switch (map.rules().turn) {
    case TurnRule::Alternate: break;
    case TurnRule::AgainOnHit: return {misses + 1, shots.variance};
    case TurnRule::AgainUntilSunk:
        return {misses + static_cast<double>(map.lengthsAfloat().size()), shots.variance};
    // The last volley is a whole turn, however few of its shots are needed. And luck counts for more, as each
    // sinking takes a shot from the enemy.
    case TurnRule::Salvo:
        return {(shots.shots + (volley - 1) / 2) / volley, 3 * shots.variance / (volley * volley)};
    }
    return shots;
}

/// The side to move wins if it needs no more turns than the other. The difference is taken to be normal.
double chanceOfMover(Forecast mover, Forecast other)
{
    constexpr double kVarianceOfRounding = 0.1;
    const double lead = other.shots - mover.shots + 0.5;
    return std::erfc(-lead / std::sqrt(2 * (mover.variance + other.variance + kVarianceOfRounding))) / 2;
}

} // namespace

bool canBeRated(const HitMap& map)
{
    constexpr std::size_t kFewestShots = 10;
    return map.shots().size() >= kFewestShots || map.allSunk();
}

int Review::mistakes() const
{
    return sumOf(shots, [](const ShotReview& shot) { return shot.mistake ? 1 : 0; });
}

std::vector<int> Review::costliest() const
{
    constexpr std::size_t kMost = 3;
    std::vector<int> worst;
    for (int index = 0; index < std::ssize(shots); ++index) {
        if (shots[index].mistake)
            worst.push_back(index);
    }
    std::ranges::stable_sort(worst, std::greater{}, [this](int index) { return shots[index].cost; });
    std::set<std::pair<Mistake, Cell>> taught;
    std::erase_if(worst, [&](int index) {
        return !taught.emplace(*shots[index].mistake, shots[index].better.cell).second;
    });
    worst.resize(std::min(worst.size(), kMost));
    return worst;
}

std::optional<Review> reviewShots(const HitMap& map, const std::vector<Volley>& volleys, OddsCache& cache,
                                  const Progress& progress, const std::stop_token& stop)
{
    Review review;
    MannerGauge gauge;
    std::vector<WorkLeft> work;
    HitMap known(map.rules());
    std::optional<Sounding> now = sound(known, cache, stop);
    for (const Volley& volley : volleys) {
        const auto answers = answersTo(volley, known, map);
        if (!now || answers.empty())
            break;
        const auto critic = std::make_shared<const Critic>(known, now->position, *now->tally);
        const std::vector<Choice> choices = critic->judge(volley);
        work.emplace_back(now->position.problem(), now->belief, static_cast<int>(volley.size()));
        const Stakes stakes(*now, work.back(), gauge.manner(), volley);
        gauge.watch(*critic, volley);
        review.exact = review.exact && now->tally->exact;
        for (std::size_t i = 0; i < answers.size(); ++i) {
            review.shots.push_back({choices[i], answers[i], critic});
            known.record(answers[i]);
        }
        now = sound(known, cache, stop);
        if (!now)
            break;
        review.luck += stakes.luckOf(answers, *now);
        if (progress)
            progress(static_cast<int>(known.shots().size()), static_cast<int>(map.shots().size()));
    }
    if (!now || stop.stop_requested())
        return std::nullopt;
    work.emplace_back(now->position.problem(), now->belief,
                      volleys.empty() ? 1 : static_cast<int>(volleys.back().size()));
    review.forecasts = mapped(work, [&](const WorkLeft& each) { return each.forecast(gauge.manner()); });
    return review;
}

std::optional<ShotCheck> recomputeShots(Level level, const HitMap& map, const std::vector<Volley>& volleys,
                                        Seed seed, const Habits& habits, OddsCache& cache,
                                        const Progress& progress, const std::stop_token& stop)
{
    ShotCheck check{.total = static_cast<int>(map.shots().size())};
    HitMap known(map.rules());
    for (const Volley& volley : volleys) {
        const auto answers = answersTo(volley, known, map);
        if (answers.empty())
            break;
        const Volley again =
            chooseVolley(level, known, static_cast<int>(volley.size()), seed, habits, cache, stop);
        if (again != volley) {
            // A difference after the winning shot is laid at that shot's door, so that the check still fails.
            const std::ptrdiff_t alike = std::ranges::mismatch(volley, again).in1 - volley.begin();
            check.matching += static_cast<int>(std::min(alike, std::ssize(answers) - 1));
            break;
        }
        for (const Shot& shot : answers)
            known.record(shot);
        check.matching = static_cast<int>(known.shots().size());
        if (progress)
            progress(check.matching, check.total);
    }
    return stop.stop_requested() ? std::nullopt : std::optional(check);
}

std::vector<double> winChances(const Battle& battle, Seat seat, const PerSeat<Review>& reviews)
{
    const std::vector<Event>& events = battle.events();
    Battle now(battle.hitMapOf(seat).rules(), events.empty() ? battle.toMove() : events.front().seat);
    PerSeat<std::size_t> volleys;
    const auto turnsOf = [&](Seat each) {
        return inTurns(reviews[each].forecasts[volleys[each]], now, each);
    };
    const auto chanceNow = [&] {
        if (now.over())
            return now.winner() == seat ? 1.0 : 0.0;
        const double chance = chanceOfMover(turnsOf(now.toMove()), turnsOf(opponentOf(now.toMove())));
        return now.toMove() == seat ? chance : 1 - chance;
    };
    std::vector<double> chances{chanceNow()};
    for (const Event& event : events) {
        now.record(event);
        volleys[event.seat] += event.isSurrender() ? 0 : 1;
        chances.push_back(chanceNow());
    }
    return chances;
}

} // namespace gridfire::battleship
