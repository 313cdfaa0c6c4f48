// Measures how well the admiral shoots, places and learns. The results depend on the arguments alone.

#include "common/text.h"
#include "trials.h"

#include <cstdio>
#include <map>

int main(int argc, char** argv)
{
    using namespace gridfire::battleship;
    const std::map<std::string_view, void (*)(const Rules&, int)> trials{{"shooting", tryShooting},
                                                                         {"placing", tryPlacing},
                                                                         {"learning", tryLearning},
                                                                         {"knowing", tryKnowing}};
    const std::map<std::string_view, Rules> presets{{"classic", classicRules()}, {"russian", russianRules()}};
    constexpr int kFewestGames = 100;
    const int games = argc == 4 ? gridfire::parseInteger<int>(argv[3]).value_or(0) : 0;
    if (games < kFewestGames || !trials.contains(argv[1]) || !presets.contains(argv[2])) {
        std::fprintf(
            stderr,
            "usage: admiral_benchmark shooting|placing|learning|knowing classic|russian GAMES (%d or more)\n",
            kFewestGames);
        return 2;
    }
    trials.at(argv[1])(presets.at(argv[2]), games);
}
