#include "war/ai/habits.h"

namespace gridfire::war {
namespace {

constexpr int kNever = 10'000;
constexpr int kSensible = 300;
constexpr int kFullArmy = 16;
constexpr int kHorde = 30;
constexpr int kSettlers = 3;

Doctrine recruit(RuleSet rules)
{
    Doctrine doctrine{.mix = {.soldier = 6, .tank = 1, .artillery = 1},
                      .stance = Stance::Wander,
                      .aim = Aim::AtRandom,
                      .armyLimit = kFullArmy,
                      .upgradePercent = kNever,
                      .buying = Buying::ByLot};
    // Where the first blow counts for so much, walking past an enemy would look broken.
    if (rules == RuleSet::Frontline) {
        doctrine.stance = Stance::Advance;
        doctrine.dawdlePercent = 100;
        doctrine.armyLimit = 5;
    }
    return doctrine;
}

Doctrine sergeant(RuleSet rules)
{
    Doctrine doctrine = recruit(rules);
    doctrine.stance = Stance::Advance;
    doctrine.mix = {.soldier = rules == RuleSet::Frontline ? 5 : 9, .tank = 2, .artillery = 1};
    doctrine.dawdlePercent = 40;
    if (rules == RuleSet::Frontline)
        doctrine.armyLimit = 7;
    return doctrine;
}

Doctrine officer()
{
    return {{.soldier = 2, .tank = 3, .artillery = 1}, Stance::Advance, Aim::Costliest, kFullArmy, kNever};
}

Doctrine oneIdea(const PerUnitType<int>& mix, Stance stance, Aim aim)
{
    const bool horde = mix.tank + mix.artillery == 0;
    return {mix, stance, aim, horde ? kHorde : kFullArmy, kSensible, Buying::InTurn, kSettlers};
}

Weights general(RuleSet rules)
{
    if (rules == RuleSet::Standard)
        return {};
    return {.worth = {3000, 5100, 5500},
            .killPercent = 37,
            .baseHp = 20,
            .cautionPercent = 105,
            .ripostePercent = 8,
            .boldnessPercent = 160,
            .fullStrength = 450,
            .patientRounds = 10,
            .impatiencePercent = 6,
            .advance = {150, 90, 80},
            .straying = 20,
            .lane = 25,
            .scouting = 75,
            .opening = {3, 1, 0},
            .share = {21, 34, 45},
            .upgradePercent = 320};
}

// The searching levels want the same things. Each notices less than the one above.
Weights colonel(RuleSet rules)
{
    Weights weights = general(rules);
    weights.unseenPercent = 0;
    weights.ripostePercent = 0;
    weights.heedPercent = rules == RuleSet::Frontline ? 60 : 75;
    if (rules == RuleSet::Standard)
        weights.share = {8, 22, 70};
    return weights;
}

Weights major(RuleSet rules)
{
    Weights weights = colonel(rules);
    weights.charges = false;
    weights.ghostPercent = 0;
    weights.upgradePercent = kNever;
    weights.heedPercent = rules == RuleSet::Frontline ? 5 : 54;
    weights.lane = 40;
    if (rules == RuleSet::Standard)
        weights.share = {12, 38, 50};
    return weights;
}

} // namespace

Habits habitsOf(Player player, RuleSet rules)
{
    switch (player) {
    case Player::Recruit: return recruit(rules);
    case Player::Sergeant: return sergeant(rules);
    case Player::Officer: return officer();
    case Player::Major: return major(rules);
    case Player::Colonel: return colonel(rules);
    case Player::General: return general(rules);
    case Player::Tanks: return oneIdea({.tank = 1}, Stance::Advance, Aim::Focused);
    case Player::Soldiers: return oneIdea({.soldier = 1}, Stance::Advance, Aim::Focused);
    case Player::Artillery: return oneIdea({.artillery = 1}, Stance::Advance, Aim::Focused);
    case Player::Turtle: return oneIdea({.soldier = 1, .artillery = 1}, Stance::Hold, Aim::Focused);
    case Player::Rush: break;
    }
    return oneIdea({.soldier = 1, .tank = 2}, Stance::Rush, Aim::BaseFirst);
}

Habits without(UnitType type, Habits habits)
{
    if (auto* weights = std::get_if<Weights>(&habits)) {
        weights->share[type] = 0;
        weights->opening[type] = 0;
    } else if (auto* doctrine = std::get_if<Doctrine>(&habits)) {
        doctrine->mix[type] = 0;
        doctrine->settlers = type == UnitType::Soldier ? 0 : doctrine->settlers;
    }
    return habits;
}

} // namespace gridfire::war
