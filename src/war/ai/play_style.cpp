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
    Script script{.mix = sharesOf(Level::Recruit, rules),
                  .stance = Stance::Wander,
                  .aim = Aim::AtRandom,
                  .armyLimit = pick(rules, kFullArmy, 5, 6),
                  .upgradePercent = kNever,
                  .buying = Buying::ByLot};
    // Where the first blow counts for so much, walking past an enemy would look broken.
    if (rules.name == RuleSet::Frontline) {
        script.stance = Stance::Advance;
        script.dawdlePercent = 100;
    }
    return script;
}

Script sergeant(const Rules& rules)
{
    Script script = recruit(rules);
    script.stance = Stance::Advance;
    script.mix = sharesOf(Level::Sergeant, rules);
    script.dawdlePercent = pick(rules, 40, 40, 65);
    script.armyLimit = pick(rules, kFullArmy, 7, 10);
    return script;
}

Script officer(const Rules& rules)
{
    Script script{sharesOf(Level::Officer, rules), Stance::Advance, Aim::Costliest, kFullArmy, kNever};
    script.settlers = pick(rules, 0, 0, 2);
    return script;
}

Script oneIdea(std::initializer_list<UnitType> batch, Stance stance, Aim aim)
{
    PerUnitType<int> mix;
    for (const UnitType type : batch)
        ++mix[type];
    const bool horde = mix[UnitType::Soldier] == mix.sum();
    return {mix, stance, aim, horde ? kHorde : kFullArmy, kSensible, Buying::InTurn, kSettlers};
}

Weights firstFrontlineWeights()
{
    return {.killPercent = 37,
            .baseHp = 20,
            .cautionPercent = 105,
            .ripostePercent = 8,
            .boldnessPercent = 160,
            .fullStrength = 450,
            .patientRounds = 10,
            .impatiencePercent = 6,

            .straying = 20,
            .lane = 25,
            .scouting = 75,

            .upgradePercent = 320};
}

Weights frontlineWeights()
{
    Weights weights = firstFrontlineWeights();
    weights.killPercent = 32;
    weights.cautionPercent = 98;
    weights.straying = 35;
    weights.upgradePercent = 450;
    return weights;
}

Weights general(const Rules& rules)
{
    Weights weights = pick(rules, Weights(), firstFrontlineWeights(), frontlineWeights());
    weights.worth = valuesUnder(rules).column(&UnitValue::worth);
    weights.advance = valuesUnder(rules).column(&UnitValue::advance);
    weights.opening = valuesUnder(rules).column(&UnitValue::opening);
    weights.share = sharesOf(Level::General, rules);
    return weights;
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
    case Player::Tanks: return oneIdea({Tank}, Stance::Advance, Aim::Focused);
    case Player::Soldiers: return oneIdea({Soldier}, Stance::Advance, Aim::Focused);
    case Player::Artillery: return oneIdea({Artillery}, Stance::Advance, Aim::Focused);
    case Player::Turtle: return oneIdea({Soldier, Artillery}, Stance::Hold, Aim::Focused);
    case Player::Idle: return oneIdea({Soldier, Tank, Artillery}, Stance::Idle, Aim::Focused);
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
