#include "battleship/ai/forecast.h"

#include <cmath>

namespace gridfire::battleship {
namespace {

// Most misses in finishing a ship help the search. These are the others: for each unit of doubt about where a
// wounded ship lies, and for each ship and further shot of a volley.
constexpr double kMissesPerDoubt = 0.5;
constexpr double kMissesPerVolleyShot = 0.3;
constexpr double kVariancePerMiss = 2;
// A little aim goes a long way, as in keeping to one colour of a checkerboard.
constexpr double kAimPower = 0.7;
// The shape of a well-aimed search: its first shots do better than the mean of the sweep, and its last worse.
constexpr double kSweepPace = 0.77;
constexpr double kSweepTail = 0.55;
/// The share of the cells beside a ship that its wreck clears before they are shot at.
constexpr double kCleared = 0.46;

double cellsBesideShips(const LayoutProblem& problem, const Belief& belief)
{
    const WideBits open = problem.water - problem.hits;
    std::vector<double> neighbours(problem.bitCount());
    for (const BerthChance& each : belief) {
        const WideBits cells = each.berth.cells();
        ((problem.around(cells) - cells) & open).forEach([&](int bit) { neighbours[bit] += each.chance; });
    }
    // A cell between two ships is cleared only once.
    return sumOf(neighbours, [](double ships) { return std::tanh(ships); });
}

} // namespace

WorkLeft::WorkLeft(const LayoutProblem& problem, const Belief& belief, int volleySize)
    : open_((problem.water - problem.hits).count()), decks_(-problem.hits.count()),
      beside_(problem.apart ? cellsBesideShips(problem, belief) : 0)
{
    for (const ShipGroup& group : problem.fleet) {
        const Belief sought = filtered(belief, [&](const BerthChance& each) {
            return !each.wounded && each.berth.length == group.length;
        });
        const std::vector<double> cover = coverOf(problem, sought);
        const double unhurt = sumOf(sought, &BerthChance::chance);
        double sweep = 0;
        for (const BerthChance& each : sought) {
            // Each berth pays its share of the best shot that would rule it out.
            double best = 0;
            for (int i = 0; i < group.length; ++i)
                best = std::max(best, cover[each.berth.bit(i)]);
            sweep += each.chance / best;
        }
        for (int ship = 0; ship < group.ships; ++ship)
            quarries_.push_back({group.length, std::clamp(unhurt - ship, 0.0, 1.0),
                                 unhurt > 0 ? sweep : open_ / group.length});
        decks_ += group.ships * group.length;
        unfound_ += unhurt;
        misses_ += group.length > 1 ? kMissesPerVolleyShot * (volleySize - 1) * group.ships : 0;
    }
    for (const double chance : coverOf(problem, filtered(belief, &BerthChance::wounded)))
        misses_ += kMissesPerDoubt * std::max(0.0, chance * (1 - chance));
}

// Ships are taken to lie independently. One that is sought at random among n cells outlasts t shots with a
// chance of about (1 - t/n)^length; aim shortens the span and flattens the power.
Forecast WorkLeft::search(double aim, double sea) const
{
    std::vector<double> allFound(static_cast<std::size_t>(open_), 1.0);
    for (const Quarry& ship : quarries_) {
        const double power = 1 + (ship.length - 1) * std::lerp(1.0, kSweepTail, aim);
        const double sweep = ship.length > 1 ? kSweepPace * ship.sweep : ship.sweep;
        const double span = power * std::lerp(open_ / ship.length, sweep, aim) * sea / open_;
        for (std::size_t shots = 0; shots < allFound.size(); ++shots) {
            const double unswept = std::max(0.0, 1 - static_cast<double>(shots) / span);
            allFound[shots] *= 1 - ship.unhurt * std::pow(unswept, power);
        }
    }
    double mean = 0;
    double square = 0;
    for (std::size_t shots = 0; shots < allFound.size(); ++shots) {
        mean += 1 - allFound[shots];
        square += static_cast<double>(2 * shots + 1) * (1 - allFound[shots]);
    }
    return {mean, square - mean * mean};
}

Forecast WorkLeft::forecast(Manner manner) const
{
    if (quarries_.empty() || open_ == 0)
        return {};
    // Careless shots fall at random, and the aim is judged by the others.
    const double care = std::max(manner.care, 0.01);
    const double aim = std::pow(std::min(1.0, manner.aim / care), kAimPower);
    const double cells = std::max(decks_, open_ - kCleared * beside_);
    const double finishing = decks_ - unfound_ + misses_;
    const Forecast searching = search(aim, std::max(1.0, cells - finishing));

    // A shot at random still does a share of the work: what is left of it, over the cells that are left.
    const double spare = std::max(0.0, 1 - (searching.shots + finishing) / (cells + 1));
    const double atRandom = decks_ * (cells + 1) / (decks_ + 1);
    const double shots = std::max(decks_, std::min((cells + 1) * (1 - std::pow(spare, 1 / care)), atRandom));
    return {shots, searching.variance + kVariancePerMiss * misses_};
}

double WorkLeft::savedByFinding(int length, Manner manner) const
{
    WorkLeft changed = *this;
    // Of equal ships, the first is the last to be found.
    auto ship = std::ranges::find(changed.quarries_, length, &Quarry::length);
    while (ship + 1 != changed.quarries_.end() && ship[1].length == length && ship[1].unhurt > 0.01)
        ++ship;
    ship->unhurt = 1;
    const double hidden = changed.forecast(manner).shots;
    ship->unhurt = 0;
    return hidden - changed.forecast(manner).shots;
}

} // namespace gridfire::battleship
