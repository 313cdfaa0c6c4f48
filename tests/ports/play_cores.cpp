// Prints what the opponents and the solvers do, for a platform that has no Qt. A seed is one of the arena's.
//
//     play_cores shots LEVEL SEED russian|classic FLEET [WIDTH HEIGHT]
//     play_cores war FIRST SECOND SEED RULES extras|plain
//     play_cores daily YEAR MONTH DAY COUNT
//     play_cores puzzle SIDE GRADE SEED

#include "../support/battleship_game.h"
#include "battleship/ai/shooter.h"
#include "common/text.h"
#include "puzzle/ai/generator.h"
#include "puzzle/ai/reasoner.h"
#include "puzzle/rules/daily.h"
#include "puzzle/rules/text.h"
#include "war/ai/self_play.h"
#include "war/rules/notation.h"
#include "war/rules/variant.h"

#include <iostream>

namespace gridfire {
namespace {

using Words = std::vector<std::string>;

Seed firstGameSeed(const std::string& arenaSeed, std::string_view purpose)
{
    return Random(Seed{std::stoull(arenaSeed)}, purpose, 0).nextSeed();
}

void printShots(const Words& words)
{
    using namespace battleship;
    const Fleet fleet = parseFleet(words.at(4)).value();
    Rules rules = presetRules(kPresetNames.parse(words.at(3)).value()).value();
    if (words.size() > 5) {
        rules.board = {std::stoi(words.at(5)), std::stoi(words.at(6))};
        rules.fleet.clear();
        for (const Ship& ship : fleet)
            rules.fleet.push_back(ship.length);
    }
    const Level level = kLevelNames.parse(words.at(1)).value();
    OddsCache cache;
    for (HitMap map(rules); !map.allSunk();) {
        const Cell cell = chooseShot(level, map, firstGameSeed(words.at(2), "shots"), {}, cache).value();
        std::cout << toText(cell) << '\n';
        map.record(answerShot(fleet, map, cell));
    }
}

void printWar(const Words& words)
{
    using namespace war;
    const Variant variant{.rules = kRuleSetNames.parse(words.at(4)).value(),
                          .extras = words.at(5) == "plain" ? Extras::none() : Extras{}};
    const SelfPlay played =
        selfPlay(setupOf(variant, firstGameSeed(words.at(3), "map"), Seat::First),
                 {kPlayerNames.parse(words.at(1)).value(), kPlayerNames.parse(words.at(2)).value()},
                 firstGameSeed(words.at(3), "luck"));
    for (const Move& move : played.game.moves())
        std::cout << toText(move) << '\n';
}

void printSolved(const puzzle::Puzzle& given)
{
    const puzzle::Solution solution = solve(given)->at(0);
    const auto explanation = explain(given, solution);
    std::cout << toText(given) << puzzle::kGradeNames[explanation->grade] << ' ' << explanation->steps.size()
              << '\n';
}

void printDailies(const Words& words)
{
    using namespace std::chrono;
    const sys_days first = year(std::stoi(words.at(1))) / std::stoi(words.at(2)) / std::stoi(words.at(3));
    for (sys_days date = first; date < first + days(std::stoi(words.at(4))); date += days(1))
        printSolved(puzzle::dailyPuzzle(date));
}

void print(const Words& words)
{
    if (words.at(0) == "shots")
        printShots(words);
    else if (words.at(0) == "war")
        printWar(words);
    else if (words.at(0) == "daily")
        printDailies(words);
    else
        printSolved(puzzle::generate(std::stoi(words.at(1)), puzzle::kGradeNames.parse(words.at(2)).value(),
                                     Seed{std::stoull(words.at(3))}));
}

} // namespace
} // namespace gridfire

// NOLINTNEXTLINE(bugprone-exception-escape): a wrong argument may as well end it.
int main(int argc, char** argv)
{
    gridfire::print({argv + 1, argv + argc});
}
