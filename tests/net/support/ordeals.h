#pragma once

#include "net/support/rough_proxy.h"

// Whole games between two computer levels, under ill treatment. Each says whether both sides finished, with
// records that agree.
namespace gridfire::test {

struct Ordeal {
    bool survived = false;
    int moves = 0;
    RoughProxy::Harm harm;
    int kills = 0;
    std::vector<int> lengths; ///< Of each different letter.
};

Ordeal playThroughRoughProxy(int number);

/// Two processes of `program`, which is gridfire-cli. Either is killed at random, and run again.
Ordeal playWithKills(int number, const QString& program);
/// The same by pasted letters, which are also dropped, repeated, reordered, wrapped and quoted.
Ordeal playByLetters(int number, const QString& program);

} // namespace gridfire::test
