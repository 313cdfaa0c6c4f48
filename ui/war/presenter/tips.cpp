#include "ui/war/presenter/tips.h"

#include "ui/board/cell_names.h"
#include "ui/war/presenter/player_settings.h"

#include <QCoreApplication>

#include <vector>

namespace gridfire::ui::war_view {
namespace {

struct WarTips {
    Q_DECLARE_TR_FUNCTIONS(WarTips)
};

struct Advice {
    bool applies;
    QString text;
};

/// The most pressing first. A tip's place here is its bit in the setting.
std::vector<Advice> standardAdviceFor(const war::Observation& view)
{
    const bool contact = !view.enemies.empty();
    const bool fought = view.tally.destroyed != war::PerUnitType<int>();
    return {
        {view.round == 1 && view.units.empty(),
         WarTips::tr("Destroy the enemy base at %1 to win. First build an army: a tank, artillery and two "
                     "soldiers make a good start.")
             .arg(board::cellName(view.enemyBase()))},
        {view.round == 1,
         WarTips::tr(
             "Build all you want, then click a unit and a destination. Send it far, and it marches on "
             "each time you end your turn.")},
        {contact && !fought,
         WarTips::tr("To attack, click a unit and then a target. Make all your moves first, and gang up: a "
                     "wounded enemy hits as hard as a fresh one.")},
        {view.extras.centre && view.round <= 4,
         WarTips::tr("Each unit inside the gold square earns you %n resource(s) a round. Get there first.",
                     nullptr, war::kCentreIncome)},
        {view.round <= 9,
         WarTips::tr("Artillery wins battles, so save up for it and keep tanks and soldiers in front of it. "
                     "Forests hide units until a tank crushes them; mountains block fire.")},
        {contact && view.round <= 14,
         WarTips::tr("Point at an enemy to see where it can strike next turn. Once its army is beaten, "
                     "march on the base.")},
    };
}

std::vector<Advice> frontlineAdviceFor(const war::Observation& view)
{
    const bool contact = !view.enemies.empty();
    return {
        {view.round == 1 && view.units.empty(),
         WarTips::tr(
             "Destroy the enemy base at %1 to win. Villages pay for the war, so start with a few soldiers.")
             .arg(board::cellName(view.enemyBase()))},
        {view.round <= 2,
         WarTips::tr(
             "End the turn with a soldier in a village to take it. It stays yours when the soldier leaves.")},
        {contact && view.round <= 5,
         WarTips::tr("Each unit moves, then attacks, in any order. A survivor strikes back, so point at a "
                     "target first to see the cost.")},
        {view.round <= 8, WarTips::tr("Artillery moves or fires, and is helpless up close. Keep soldiers in "
                                      "front of it, and hunt the enemy's with tanks.")},
    };
}

/// Each rule set has a byte of the setting.
int firstBitOf(war::RuleSet rules)
{
    return rules == war::RuleSet::Frontline ? 0x100 : 1;
}

} // namespace

std::optional<Tip> tipFor(const war::Observation& view, int dismissed)
{
    const bool frontline = view.rules.name == war::RuleSet::Frontline;
    int bit = firstBitOf(view.rules.name);
    for (const Advice& advice : frontline ? frontlineAdviceFor(view) : standardAdviceFor(view)) {
        if (advice.applies && !view.outcome && (dismissed & bit) == 0)
            return Tip{bit, advice.text};
        bit <<= 1;
    }
    return std::nullopt;
}

int allTipsOf(war::RuleSet rules)
{
    return 0xff * firstBitOf(rules);
}

void restoreTips(kit::Preferences& preferences)
{
    for (const PlayerSettings& settings : {kHostSettings, kGuestSettings})
        preferences.set(settings.dismissedTips, 0);
}

} // namespace gridfire::ui::war_view
