// Measures the review against games whose truth is known: the bias and the spread of its rating, whom it
// criticises, and how well its chances to win come true.
#include "../../support/battleship_game.h"
#include "../odds/games.h"
#include "battleship/ai/review.h"
#include "battleship/rules/battle.h"

#include <algorithm>
#include <cstdio>
#include <string>

namespace gridfire::battleship {
namespace {

constexpr std::size_t kCutShortAt = 35;

struct Gunner {
    const char* name = "";
    Level level = Level::Cadet;
    double sloppiness = 0;     ///< The share of its turns in which it fires at random.
    bool checkerboard = false; ///< It searches one colour only.

    Volley aim(const HitMap& map, int count, Random& random, OddsCache& cache) const
    {
        std::vector<Cell> dark = map.cellsMarked(Mark::Unknown);
        std::erase_if(dark, [](Cell cell) { return (cell.x + cell.y) % 2 != 0; });
        if (checkerboard && count == 1 && !dark.empty() && map.cellsMarked(Mark::Hit).empty())
            return {random.pick(dark)};
        const Level now = random.unit() < sloppiness ? Level::Cadet : level;
        return chooseVolley(now, map, count, random.nextSeed(), {}, cache);
    }
};

constexpr std::array<Gunner, 7> kGunners{{{"admiral", Level::Admiral},
                                          {"captain", Level::Captain},
                                          {"sailor", Level::Sailor},
                                          {"captain, 30% at random", Level::Captain, 0.3},
                                          {"sailor on a checkerboard", Level::Sailor, 0, true},
                                          {"sailor, 20% at random", Level::Sailor, 0.2},
                                          {"cadet", Level::Cadet}}};

void tryRating(const Rules& rules, int volleySize, const Gunner& gunner, int games, OddsCache& cache)
{
    Mean raw;
    Mean rated;
    Mean cutShort;
    Mean criticised;
    for (int game = 0; game < games; ++game) {
        Random random(static_cast<Seed>(game), gunner.name);
        const Fleet fleet = randomFleet(rules, random).value();
        HitMap map(rules);
        HitMap opening = map;
        std::vector<Volley> volleys;
        while (!map.allSunk()) {
            const bool early = map.shots().size() < kCutShortAt;
            volleys.push_back(gunner.aim(map, volleySize, random, cache));
            for (const Shot& shot : answerVolley(fleet, map, volleys.back())) {
                if (!map.allSunk())
                    map.record(shot);
            }
            opening = early ? map : opening;
        }
        const Review review = reviewShots(map, volleys, cache).value();
        raw.add(static_cast<double>(map.shots().size()));
        rated.add(review.expectedShots());
        cutShort.add(reviewShots(opening, volleys, cache)->expectedShots());
        criticised.add(review.mistakes() > 0 ? 100 : 0);
    }
    std::printf("%-26s shots %5.1f ± %.1f  rating %5.1f ± %.1f  cut short %5.1f ± %.1f  spread %.2f  "
                "criticised %3.0f%%\n",
                gunner.name, raw.value(), raw.error(), rated.value(), rated.error(), cutShort.value(),
                cutShort.error(), rated.error() / raw.error(), criticised.value());
    std::fflush(stdout);
}

/// Every pair of the levels above the cadet meets in turn. Each position counts for the side that is ahead.
void tryCalibration(const Rules& rules, int games, OddsCache& cache)
{
    std::array<Mean, 5> said;
    std::array<Mean, 5> won;
    for (int number = 0; number < games; ++number) {
        Random random(static_cast<Seed>(number), "duel");
        const PerSeat<Gunner> gunners{kGunners.at(number % 3), kGunners.at(number / 3 % 3)};
        Game game(
            {rules, Seat::First, {randomFleet(rules, random).value(), randomFleet(rules, random).value()}});
        while (!game.over()) {
            const Seat seat = game.toMove();
            static_cast<void>(game.apply(
                {seat, gunners[seat].aim(game.hitMapOf(seat), game.volleySize(seat), random, cache)}));
        }
        PerSeat<Review> reviews;
        for (const Seat seat : kSeats)
            reviews[seat] = reviewShots(game.battle(), seat, cache).value();
        std::vector<double> chances = winChances(game.battle(), *game.winner(), reviews);
        chances.pop_back();
        for (const double chance : chances) {
            const double leaders = std::max(chance, 1 - chance);
            const std::size_t band = std::min(said.size() - 1, static_cast<std::size_t>(10 * leaders) - 5);
            said.at(band).add(100 * leaders);
            won.at(band).add(chance >= 0.5 ? 100 : 0);
        }
    }
    for (std::size_t band = 0; band < said.size(); ++band)
        std::printf("given %.0f%%, won %.0f%%\n", said.at(band).value(), won.at(band).value());
}

} // namespace
} // namespace gridfire::battleship

int main(int argc, char** argv)
{
    using namespace gridfire::battleship;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const auto preset = arguments.size() == 4 ? kPresetNames.parse(arguments[1]) : std::nullopt;
    auto rules = preset ? presetRules(*preset) : std::nullopt;
    const auto turn = rules ? kTurnRuleNames.parse(arguments[2]) : std::nullopt;
    if (!turn || (arguments[0] != "rating" && arguments[0] != "chances")) {
        std::fputs("Usage: rating_benchmark rating|chances classic|russian TURN-RULE GAMES\n", stderr);
        return 2;
    }
    rules->turn = *turn;
    const int games = std::stoi(arguments[3]);
    OddsCache cache;
    if (arguments[0] == "chances") {
        tryCalibration(*rules, games, cache);
        return 0;
    }
    for (const Gunner& gunner : kGunners)
        tryRating(*rules, turn == TurnRule::Salvo ? (2 * rules->shipCount() + 2) / 3 : 1, gunner, games,
                  cache);
}
