#pragma once

#include "war/rules.h"

namespace gridfire::war {

/// What the general cares about. Values are in hundredths of a resource unless they say otherwise,
/// and are whole numbers so that every processor makes the same choice.
struct Weights {
    // Fighting
    PerUnitType<int> worth{1000, 2900, 8400}; ///< Of a unit without upgrades.
    int killPercent = 30;    ///< The share of a unit's worth that goes only with its last HP.
    int focusPercent = 45;   ///< How much of that share is credited for getting closer to it.
    int baseHp = 18;         ///< Each HP of a whole base. It rises as the base is worn down.
    int cautionPercent = 68; ///< How the enemy's reply counts against the general's own attacks.

    // Nerve, in percent, divides the caution and multiplies the worth of advancing.
    int boldnessPercent = 90; ///< Added when it leads in losses by as much as its army cost.
    int fullStrength = 380;   ///< In resources, of army and savings together.
    int surplusPercent = 2;   ///< Added for each resource beyond that.
    int patientRounds = 20;
    int impatiencePercent = 6; ///< Added for each later round, so that no stand-off lasts.

    // Memory
    int ghostPercent = 93; ///< How much of the belief in an unseen enemy is left after each round.
    int strayPercent = 65; ///< The same, once more, for one whose cell is a guess.

    // Position
    PerUnitType<int> advance{70, 75, 210}; ///< Each step nearer the objective.
    int recall = 2;                        ///< How many turns out of its way a unit goes to meet an intruder.
    int leash = 4;         ///< How many steps a soldier or tank goes from the nearest gun for free.
    int straying = 80;     ///< Each step beyond that.
    int scouting = 75;     ///< Each cell explored.
    int centre = 450;      ///< For standing on a cell that pays.
    int coverPercent = 2;  ///< Of its worth, for a unit in forest.
    int blocking = 280;    ///< For standing on a build cell.
    int turningBack = 60;  ///< For returning to the cell it last left.
    int restlessness = 10; ///< For moving at all.

    // Buying
    int smallestScreen = 2; ///< Soldiers and tanks.
    int screenPercent = 70; ///< The same, for each hundred guns.
    int gunsPerTank = 2;
    int upgradePercent = 340; ///< See upgradeDue().
    int armyLimit = 16;
};

} // namespace gridfire::war
