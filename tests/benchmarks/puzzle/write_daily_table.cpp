// Prints resources/puzzles/daily.txt. Running it again after the generator has changed would give every
// date another puzzle, which a release must never do.

#include "puzzle/ai/generator.h"
#include "puzzle/rules/code.h"
#include "puzzle/rules/daily.h"

#include <iostream>
#include <set>

int main()
{
    using namespace gridfire;
    using namespace gridfire::puzzle;
    Random seeds(Seed{2024}, "daily");
    std::set<std::string> used;
    while (used.size() < kDailyWeeks * kDailyWeek.size()) {
        const auto [size, grade] = kDailyWeek[used.size() % kDailyWeek.size()];
        const std::string code = toCode(generate(size.width, grade, seeds.nextSeed()));
        if (used.insert(code).second)
            std::cout << code.substr(kCodePrefix.size()) << '\n';
    }
}
