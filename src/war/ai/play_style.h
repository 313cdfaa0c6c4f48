#pragma once

#include "war/rules/rules.h"

#include <variant>

namespace gridfire::war {

enum class Stance {
    Wander,  ///< Drifts towards the enemy base, and fights only what it bumps into.
    Advance, ///< Makes for the enemy base, and turns aside for any target it can reach.
    Hold,    ///< Scouts its own quarter of the map, then waits there behind a screen.
    Rush,    ///< Makes for the enemy base, and turns aside for nothing.
    Idle,    ///< Never moves.
};

enum class Aim {
    AtRandom,  ///< But at the base if it can.
    Costliest, ///< But its prey before any other, and then the nearest.
    Focused,   ///< Where it destroys most, or comes closest to it.
    BaseFirst, ///< Otherwise focused.
};

enum class Buying { InTurn, ByLot };

/// The fixed ways of a player that does not search.
struct Script {
    PerUnitType<int> mix; ///< The ratio in which it builds.
    Stance stance = Stance::Advance;
    Aim aim = Aim::Focused;
    int armyLimit = 0;
    int upgradePercent = 0; ///< See upgradeDue().
    Buying buying = Buying::InTurn;
    int settlers = 0;      ///< How many soldiers it keeps for villages, whatever its mix.
    int dawdlePercent = 0; ///< How often a unit with no target forgets villages and the centre, and drifts.
};

/// What a player that searches notices and cares about. Values are in hundredths of a resource unless they
/// say otherwise, and are whole numbers so that every processor makes the same choice. These are the
/// general's; those at 0 depend on the rule set, and those by type come from the table of units.
struct Weights {
    // Fighting
    PerUnitType<int> worth; ///< Of a unit without upgrades.
    int killPercent = 0;    ///< The share of a unit's worth that goes only with its last HP.
    int focusPercent = 45;  ///< How much of that share is credited for getting closer to it.
    int baseHp = 0;         ///< Each HP of a whole base. It rises as the base is worn down.
    int cautionPercent = 0; ///< How the enemy's reply counts against its own attacks.
    int ripostePercent = 0; ///< How its answer to that reply counts. At 0 it does not look so far.
    int aimingPercent = 16; ///< How a shot counts that a gun will have only next turn, having moved.
    bool charges = true;    ///< Whether it also searches from an all-out attack, which needs several units.

    // Nerve, in percent, divides the caution and multiplies the worth of advancing.
    int boldnessPercent = 0; ///< Added when it is richer than the enemy by as much as its army cost.
    int fullStrength = 0;    ///< In resources, of army and savings together.
    int surplusPercent = 2;  ///< Added for each resource beyond that.
    int patientRounds = 0;
    int impatiencePercent = 0; ///< Added for each later round, so that no stand-off lasts.

    // What it notices
    int heedPercent = 100;  ///< The chance that it thinks, in a turn, of what an enemy could do next.
    int ghostPercent = 93;  ///< How much of the belief in a vanished enemy is left after each round.
    int strayPercent = 65;  ///< The same, once more, for one whose cell is a guess.
    int unseenPercent = 10; ///< The belief in one that it has never seen, but the enemy could have bought.

    // Position
    PerUnitType<int> advance; ///< Each step nearer the objective.
    int recall = 2;           ///< How many turns out of its way a unit goes to meet an intruder.
    int leash = 4;            ///< How many steps a soldier or tank goes from the nearest gun for free.
    int straying = 0;         ///< Each step beyond that.
    int lane = 0;             ///< Each step off the lane that its plan gives it.
    int scouting = 0;         ///< Each cell explored.
    int spying = 50;          ///< Each unexplored or wooded cell in a scout's sight.
    int centre = 720;         ///< For standing on a cell that pays.
    int capture = 3500;       ///< For a soldier on a village that it would take.
    int errand = 270;         ///< Each step nearer that village.
    int garrison = 1200;      ///< For standing on a village that an enemy soldier could take.
    int coverPercent = 2;     ///< Of its worth, for a unit in forest.
    int blocking = 280;       ///< For standing on a build cell.
    int turningBack = 60;     ///< For returning to the cell it last left.
    int restlessness = 10;    ///< For moving at all.
    int whim = 12;            ///< The most that luck adds to a cell, which settles near ties.

    // Buying
    PerUnitType<int> opening; ///< The first units that it builds.
    PerUnitType<int> share;   ///< The ratio in which it splits its army's cost, after those.
    int counterPercent = 100; ///< How far the shares bend towards what beats the enemies it knows of.
    int upgradePercent = 0;   ///< See upgradeDue().
    int armyLimit = 16;
};

/// All that sets one player apart from another: it follows a script, or it searches.
using PlayStyle = std::variant<Script, Weights>;

PlayStyle playStyleOf(Player player, const Rules& rules);

/// The same player, never buying that type. It spends on the others instead.
PlayStyle without(UnitType type, PlayStyle style);

} // namespace gridfire::war
