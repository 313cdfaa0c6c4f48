#include "war/ai/play_style.h"

namespace gridfire::war {
namespace {

constexpr int kNever = 10'000;
constexpr int kSensible = 300;
constexpr int kFullArmy = 16;
constexpr int kHorde = 30;
constexpr int kSettlers = 3;

PerUnitType<UnitValue> valuesUnder(const Rules& rules)
{
    const auto frontline =
        rules.revision == kFirstFrontlineRules.revision ? &UnitRow::firstFrontline : &UnitRow::frontline;
    return kUnitTable.column(rules.name == RuleSet::Frontline ? frontline : &UnitRow::standard)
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
                  .armyLimit = kFullArmy,
                  .upgradePercent = kNever,
                  .buying = Buying::ByLot};
    // Where the first blow counts for so much, walking past an enemy would look broken.
    if (rules.name == RuleSet::Frontline) {
        script.stance = Stance::Advance;
        script.dawdlePercent = 100;
        script.armyLimit = 5;
    }
    return script;
}

Script sergeant(const Rules& rules)
{
    Script script = recruit(rules);
    script.stance = Stance::Advance;
    script.mix = sharesOf(Level::Sergeant, rules);
    script.dawdlePercent = 40;
    if (rules.name == RuleSet::Frontline)
        script.armyLimit = 7;
    return script;
}

Script officer(const Rules& rules)
{
    return {sharesOf(Level::Officer, rules), Stance::Advance, Aim::Costliest, kFullArmy, kNever};
}

Script oneIdea(std::initializer_list<UnitType> batch, Stance stance, Aim aim)
{
    PerUnitType<int> mix;
    for (const UnitType type : batch)
        ++mix[type];
    const bool horde = mix[UnitType::Soldier] == mix.sum();
    return {mix, stance, aim, horde ? kHorde : kFullArmy, kSensible, Buying::InTurn, kSettlers};
}

Weights frontlineWeights()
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

Weights general(const Rules& rules)
{
    Weights weights = rules.name == RuleSet::Frontline ? frontlineWeights() : Weights();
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
    weights.heedPercent = rules.name == RuleSet::Frontline ? 60 : 75;
    weights.share = sharesOf(Level::Colonel, rules);
    return weights;
}

Weights major(const Rules& rules)
{
    Weights weights = colonel(rules);
    weights.charges = false;
    weights.ghostPercent = 0;
    weights.upgradePercent = kNever;
    weights.heedPercent = rules.name == RuleSet::Frontline ? 5 : 54;
    weights.lane = 40;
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
