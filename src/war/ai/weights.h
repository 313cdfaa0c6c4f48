#pragma once

#include "war/rules.h"

namespace gridfire::war {

/// What the general cares about. Values are in hundredths of a resource unless they say otherwise,
/// and are whole numbers so that every processor makes the same choice.
struct Weights {
    // Fighting
    PerUnitType<int> worth{1200, 3000, 6000}; ///< Of a unit without upgrades.
    int killPercent = 35;  ///< The share of a unit's worth that goes only with its last HP.
    int focusPercent = 35; ///< How much of that share is credited for getting closer to it.
    int baseHp = 14;       ///< Each HP of a whole base. It rises as the base is worn down.

    // Nerve
    int cautionPercent = 80;   ///< How the enemy's reply counts against the general's own attacks.
    int boldnessPercent = 100; ///< How strongly being ahead lowers caution and quickens the advance.
    int patientRounds = 20;    ///< After these, nerve grows each round, so that no stand-off lasts.
    int impatiencePercent = 3;
    int massAt = 400;
    int massPercent = 0;

    // Memory
    int ghostPercent = 85; ///< How much of the belief in an unseen enemy is left after each round.
    int strayPercent = 70; ///< The same, once more, for one whose cell is a guess.

    // Position
    PerUnitType<int> advance{40, 60, 200}; ///< Each step nearer the objective.
    int centre = 600;
    int centreFoe = 500;
    int flank = 10;
    int recall = 4;
    int leash = 4;         ///< How many steps a soldier or tank goes from the nearest gun for free.
    int straying = 70;     ///< Each step beyond that.
    int scouting = 25;     ///< Each cell explored.
    int coverPercent = 2;  ///< Of its worth, for a unit in forest.
    int blocking = 300;    ///< For standing on a build cell.
    int turningBack = 60;  ///< For returning to the cell it last left.
    int restlessness = 10; ///< For moving at all.

    // Buying
    int openingGuns = 1;
    int screenPercent = 130; ///< Soldiers and tanks for each hundred guns.
    int smallestScreen = 2;
    int gunsPerTank = 4;
    int upgradePercent = 220; ///< An upgrade is due once the units that gain cost this much of its price.
    int armyLimit = 16;
    int overflow = 0;
};

} // namespace gridfire::war
