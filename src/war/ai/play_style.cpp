#include "war/ai/play_style.h"

namespace gridfire::war {
namespace {

constexpr int kNever = 10'000;
constexpr int kSensible = 300;
constexpr int kFullArmy = 16;
constexpr int kHorde = 30;
constexpr int kSettlers = 3;

/// The first Frontline keeps the players that it had, so that its scenarios are as hard as they were made.
template <class T>
T pick(const Rules& rules, T standard, T firstFrontline, T frontline)
{
    if (rules.name == RuleSet::Standard)
        return standard;
    return rules.revision == kFirstFrontlineRules.revision ? firstFrontline : frontline;
}

PerUnitType<UnitValue> valuesUnder(const Rules& rules)
{
    return kUnitTable.column(pick(rules, &UnitRow::standard, &UnitRow::firstFrontline, &UnitRow::frontline))
        .column(&UnitNumbers::value);
}

PerUnitType<int> sharesOf(Level level, const Rules& rules)
{
    PerUnitType<int> shares;
    for (const UnitType type : kUnitTypes)
        shares[type] = valuesUnder(rules)[type].shares[level];
    return shares;
}

Script recruit(const Rules& rules)
{
    // In Frontline the first blow counts for so much that walking past an enemy would look broken.
    return {.mix = sharesOf(Level::Recruit, rules),
            .stance = pick(rules, Stance::Wander, Stance::Advance, Stance::Advance),
            .aim = Aim::AtRandom,
            .armyLimit = pick(rules, kFullArmy, 5, 6),
            .upgradePercent = kNever,
            .buying = Buying::ByLot,
            .dawdlePercent = pick(rules, 0, 100, 100)};
}

Script sergeant(const Rules& rules)
{
    return {.mix = sharesOf(Level::Sergeant, rules),
            .aim = Aim::AtRandom,
            .armyLimit = pick(rules, kFullArmy, 7, 10),
            .upgradePercent = kNever,
            .buying = Buying::ByLot,
            .dawdlePercent = pick(rules, 40, 40, 65)};
}

Script officer(const Rules& rules)
{
    return {.mix = sharesOf(Level::Officer, rules),
            .aim = Aim::Costliest,
            .armyLimit = kFullArmy,
            .upgradePercent = kNever,
            .settlers = pick(rules, 0, 0, 2)};
}

Script oneIdea(std::initializer_list<UnitType> batch, Stance stance = Stance::Advance, Aim aim = Aim::Focused)
{
    PerUnitType<int> mix;
    for (const UnitType type : batch)
        ++mix[type];
    const bool horde = mix[UnitType::Soldier] == mix.sum();
    return {mix, stance, aim, horde ? kHorde : kFullArmy, kSensible, Buying::InTurn, kSettlers};
}

Weights general(const Rules& rules)
{
    const PerUnitType<UnitValue> values = valuesUnder(rules);
    return {.worth = values.column(&UnitValue::worth),
            .killPercent = pick(rules, 30, 37, 32),
            .baseHp = pick(rules, 18, 20, 20),
            .cautionPercent = pick(rules, 86, 105, 98),
            .ripostePercent = pick(rules, 23, 8, 8),
            .boldnessPercent = pick(rules, 100, 160, 160),
            .fullStrength = pick(rules, 580, 450, 450),
            .patientRounds = pick(rules, 20, 10, 10),
            .impatiencePercent = pick(rules, 4, 6, 6),
            .advance = values.column(&UnitValue::advance),
            .straying = pick(rules, 75, 20, 35),
            .lane = pick(rules, 12, 25, 25),
            .scouting = pick(rules, 120, 75, 75),
            .opening = values.column(&UnitValue::opening),
            .share = sharesOf(Level::General, rules),
            .upgradePercent = pick(rules, 300, 320, 450)};
}

// The searching levels want the same things. Each notices less than the one above.
Weights colonel(const Rules& rules)
{
    Weights weights = general(rules);
    weights.unseenPercent = 0;
    weights.ripostePercent = 0;
    weights.heedPercent = pick(rules, 75, 60, 60);
    weights.share = sharesOf(Level::Colonel, rules);
    return weights;
}

Weights major(const Rules& rules)
{
    Weights weights = colonel(rules);
    weights.charges = false;
    weights.ghostPercent = 0;
    weights.upgradePercent = kNever;
    weights.heedPercent = pick(rules, 54, 5, 5);
    weights.lane = 40;
    weights.counterPercent = 0;
    weights.share = sharesOf(Level::Major, rules);
    return weights;
}

} // namespace

PlayStyle playStyleOf(Player player, const Rules& rules)
{
    using enum UnitType;
    switch (player) {
    case Player::Recruit: return recruit(rules);
    case Player::Sergeant: return sergeant(rules);
    case Player::Officer: return officer(rules);
    case Player::Major: return major(rules);
    case Player::Colonel: return colonel(rules);
    case Player::General: return general(rules);
    case Player::Tanks: return oneIdea({Tank});
    case Player::Soldiers: return oneIdea({Soldier});
    case Player::Artillery: return oneIdea({Artillery});
    case Player::Turtle: return oneIdea({Soldier, Artillery}, Stance::Hold);
    case Player::Idle: return oneIdea({Soldier, Tank, Artillery}, Stance::Idle);
    case Player::Rush: break;
    }
    return oneIdea({Soldier, Tank, Tank}, Stance::Rush, Aim::BaseFirst);
}

PlayStyle without(UnitType type, PlayStyle style)
{
    if (auto* weights = std::get_if<Weights>(&style)) {
        weights->share[type] = 0;
        weights->opening[type] = 0;
    } else if (auto* script = std::get_if<Script>(&style)) {
        script->mix[type] = 0;
        script->settlers = type == UnitType::Soldier ? 0 : script->settlers;
    }
    return style;
}

} // namespace gridfire::war
