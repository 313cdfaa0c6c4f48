#include "war/ai/skirmish.h"

#include "war/rules/combat.h"
#include "war/rules/paths.h"
#include "war/rules/sight.h"

namespace gridfire::war {
namespace {

constexpr int kVictory = 1'000'000; // More than any army is worth.
constexpr int kHpScale = 64;
constexpr int kBaseHpCushion = 200; // Keeps the worth of a base's last HP finite.

// A unit that holds its fire is attacked in its turn, so a slightly losing exchange is still worth starting.
constexpr int kReturnFirePercent = 60;

constexpr int kSiegeTurns = 2; // The shots at the base that a besieger is expected to get.
constexpr int kVitalWorth = 8000;

int worthOf(const Sighting& unit, const Rules& rules, const Weights& weights, const PerUnitType<bool>& vital)
{
    const UnitStats plain = rules.units[unit.type];
    const int worth = weights.worth[unit.type] + (vital[unit.type] ? kVitalWorth : 0);
    return (worth * unit.maxHp / plain.hp + worth * unit.attack / plain.attack) / 2;
}

/// The best attack by the unit on `attacker` on one of `targets`. Nothing if the return fire would cost much
/// more than any gains.
std::optional<Shot> chooseShot(Cell attacker, const Force& own, const CellSet& targets, const Force& enemy)
{
    if (targets.empty())
        return std::nullopt;
    const Blow blow = own.blowFrom(attacker);
    if (isGun(blow.from))
        return enemy.bestShell(targets, blow);
    std::optional<Shot> best;
    for (const Cell target : targets) {
        const Blow answer = enemy.returnFireFrom(target, blow);
        const Losses exchange{enemy.gainAt(target, blow),
                              answer.strength > 0 ? own.gainAtUnit(attacker, answer) : 0};
        if (const int gain = exchange.score(kReturnFirePercent); gain > (best ? best->gain : -1))
            best = Shot{target, std::nullopt, gain};
    }
    return best;
}

Losses strike(Cell attacker, Force& own, const Shot& shot, Force& enemy)
{
    const Blow blow = own.blowFrom(attacker);
    const Blow answer = shot.block ? Blow() : enemy.returnFireFrom(shot.target, blow);
    return {enemy.suffer(shot, blow), answer.strength > 0 ? own.wound(attacker, answer) : 0};
}

} // namespace

Force::Force(const Observation& view, Seat owner, const CellSet& cover, const Weights& weights)
    : rules_(&view.rules), cover_(cover), map_(view.layout().size), base_(view.standingBase(owner)),
      baseHp_(view.baseHp[owner]),
      worthOfBaseHp_(weights.baseHp * (view.rules.baseHp + kBaseHpCushion) / (baseHp_ + kBaseHpCushion)),
      killPercent_(weights.killPercent), focusPercent_(weights.focusPercent)
{
}

void Force::add(const Sighting& unit, int worth)
{
    const int worthOfKill = worth * killPercent_ / 100;
    memberAt_[unit.cell] = static_cast<std::uint8_t>(members_.size());
    members_.push_back({unit, (worth - worthOfKill) * kHpScale / unit.maxHp, worthOfKill});
    alive_.insert(unit.cell);
}

void Force::arrange(const std::vector<Cell>& cells)
{
    alive_ = {};
    std::uint8_t member = 0;
    for (const Cell cell : cells) {
        memberAt_[cell] = member++;
        alive_.insert(cell);
    }
}

int Force::gainAtBase(Cell cell, Blow blow) const
{
    if (!base_.contains(cell) || baseHp_ <= 0)
        return 0;
    return blow.strength >= baseHp_ ? kVictory : blow.strength * worthOfBaseHp_;
}

int Force::gainAtUnit(Cell cell, Blow blow) const
{
    if (!alive_.contains(cell))
        return 0;
    const Member& member = members_[memberAt_[cell]];
    const int damage = damageAt(cell, blow);
    if (damage >= member.unit.hp)
        return member.unit.hp * member.worthOfHp / kHpScale + member.worthOfKill;
    return damage * member.worthOfHp / kHpScale +
           member.worthOfKill * focusPercent_ / 100 * damage / member.unit.hp;
}

Blow Force::returnFireFrom(Cell cell, Blow blow) const
{
    if (!alive_.contains(cell))
        return {};
    Sighting unit = members_[memberAt_[cell]].unit;
    unit.hp -= damageAt(cell, blow);
    return returnFireOf(unit, *rules_);
}

Shot Force::bestShell(const CellSet& targets, Blow blow) const
{
    Shot best{.gain = -1};
    const CellSet victims = this->targets();
    for (const Cell target : targets) {
        const int direct = gainAt(target, blow);
        for (const Cell corner : Block::kOffsets) {
            const Block block{target - corner};
            if (!block.fits(map_))
                continue;
            int gain = direct;
            for (const Cell offset : Block::kOffsets) {
                if (offset != corner && victims.contains(block.topLeft + offset))
                    gain += gainAt(block.topLeft + offset, blow);
            }
            if (gain > best.gain)
                best = {target, block, gain};
        }
    }
    return best;
}

int Force::wound(Cell cell, Blow blow)
{
    const int gain = gainAtUnit(cell, blow);
    if (alive_.contains(cell) && (members_[memberAt_[cell]].unit.hp -= damageAt(cell, blow)) <= 0)
        alive_.erase(cell);
    return gain;
}

int Force::suffer(const Shot& shot, Blow blow)
{
    const auto strike = [&](Cell cell) {
        const int gain = gainAtBase(cell, blow);
        if (base_.contains(cell))
            baseHp_ -= blow.strength;
        return gain + wound(cell, blow);
    };
    if (!shot.block)
        return strike(shot.target);
    return sumOf(Block::kOffsets, [&](Cell offset) { return strike(shot.block->topLeft + offset); });
}

Skirmish::Skirmish(const Observation& view, const Intel& intel, const Weights& weights)
    : view_(view), intel_(intel), weights_(weights), firingOrder_(view.units.size()),
      passable_(intel.map.passable()), freshOurs_(view, view.seat, intel.map.cover(), weights),
      freshTheirs_(view, opponentOf(view.seat), intel.map.cover(), weights), ours_(freshOurs_),
      theirs_(freshTheirs_)
{
    for (const Unit& unit : view.units) {
        const Sighting ours = view.sightingOf(unit);
        freshOurs_.add(ours, worthOf(ours, view.rules, weights, intel.purpose.vital[view.seat]));
    }
    std::iota(firingOrder_.begin(), firingOrder_.end(), 0);
    std::stable_sort(firingOrder_.begin(), firingOrder_.end(), [&view](std::size_t a, std::size_t b) {
        return firesBefore(view.units[a].type, view.units[b].type);
    });

    spottable_ = view.layout().buildCells(opponentOf(view.seat));
    if (view.enemyWeather() != Weather::Fog)
        spottable_ |= passable_ - intel.map.cover();
    for (const Foe& foe : intel.foes) {
        const Threat& threat = threats_.emplace_back(assess(foe));
        threatened_ |= threat.fieldOfFire;
        for (const Cell stand : walkFrom(foe.unit.cell, threat.pace, passable_, intel.map))
            spottable_ |= closeSight(stand, view.rules.units[foe.unit.type], intel.map.opaque());
        int worth = worthOf(foe.unit, view.rules, weights, intel.purpose.vital[opponentOf(view.seat)]);
        // Its death may also save the base from a siege, a village from capture, or a goal's cell.
        if (threat.fieldOfFire.intersects(view.standingBase(view.seat)))
            worth += kSiegeTurns * blowOf(foe.unit, view.rules).strength * freshOurs_.worthOfBaseHp();
        if (takesVillages(foe.unit.type) && threat.fieldOfFire.intersects(view.villages[view.seat]))
            worth += weights.garrison;
        if (intel.purpose.kind == Purpose::Kind::Occupy && intel.purpose.cells.contains(foe.unit.cell))
            worth += weights.capture;
        freshTheirs_.add(foe.unit, worth * foe.beliefPercent / 100);
    }
}

Skirmish::Threat Skirmish::assess(const Foe& foe) const
{
    const Map& map = intel_.map;
    const Cell cell = foe.unit.cell;
    const UnitType type = foe.unit.type;
    const Pace pace = paceBeforeFiring(view_, foe.unit);
    Threat threat{pace,
                  fieldsOfFire(walkFrom(cell, pace, passable_, map), view_.rules.units[type], map.opaque())};
    if (foe.source == Source::Guess)
        return threat;

    threat.seenFrom = CellSet::of(cell).surrounded();
    threat.spiedFrom = closeSight(cell, view_.rules.units[UnitType::Scout], map.opaque());
    const bool inTheOpen =
        view_.weather != Weather::Fog && (view_.chart.explored - view_.chart.known.cover()).contains(cell);
    if (foe.source == Source::Sight && !view_.watched.contains(cell))
        threat.seenFrom = passable_; // Its own attack has given it away.
    else if (inTheOpen)
        threat.seenFrom |= cellsInSight(CellSet::of(cell), passable_, view_.chart.sightBlockers());
    return threat;
}

CellSet Skirmish::aimFrom(UnitType type, Cell cell)
{
    if (!isGun(type))
        return CellSet::of(cell).grown();
    std::optional<CellSet>& field = gunFields_[type][cell];
    if (!field)
        field = fieldOfFire(cell, view_.rules.units[type],
                            intel_.map.opaque() | view_.chart.unexploredFrom(cell));
    return *field;
}

void Skirmish::attack(const Deployment& deployment, const std::optional<Attack>& opening)
{
    CellSet visible = view_.standingEnemyBase();
    const CellSet eyes = ours_.targets();
    CellSet scouts;
    for (std::size_t index = 0; index < deployment.size(); ++index) {
        if (view_.units[index].type == UnitType::Scout)
            scouts.insert(deployment[index]);
    }
    for (std::size_t index = 0; index < threats_.size(); ++index) {
        if (threats_[index].seenFrom.intersects(eyes) || threats_[index].spiedFrom.intersects(scouts))
            visible.insert(intel_.foes[index].unit.cell);
    }
    const auto fire = [this](Cell attacker, const Shot& shot) {
        const Losses blow = strike(attacker, ours_, shot, theirs_);
        losses_.dealt += blow.dealt;
        losses_.taken += blow.taken;
        exposed_.insert(attacker);
    };
    if (opening)
        fire(opening->from, {opening->target, opening->block});
    for (const std::size_t index : firingOrder_) {
        const Unit& unit = view_.units[index];
        const Cell attacker = deployment[index];
        if (unit.hasAttacked || exposed_.contains(attacker)) {
            exposed_.insert(attacker);
            continue;
        }
        const auto shot =
            chooseShot(attacker, ours_, aimFrom(unit.type, attacker) & visible & theirs_.targets(), theirs_);
        if (!shot)
            continue;
        if (view_.rules.movesOrFires(unit.type) && (unit.stepsTaken > 0 || attacker != unit.cell))
            losses_.dealt += std::min(shot->gain, weights_.worth[unit.type]) * weights_.aimingPercent / 100;
        else
            fire(attacker, *shot);
    }
}

void Skirmish::reply()
{
    const CellSet visible = spottable_ | exposed_ | view_.standingBase(view_.seat);
    CellSet taken; // The cells from which a foe has already struck.
    for (std::size_t index = 0; index < threats_.size(); ++index) {
        const Foe& foe = intel_.foes[index];
        const Cell attacker = foe.unit.cell;
        CellSet targets = threats_[index].fieldOfFire & visible & ours_.targets();
        if (!foe.heeded || targets.empty() || !theirs_.units().contains(attacker))
            continue;
        CellSet stands;
        if (!isGun(foe.unit.type)) {
            const CellSet open = passable_ - ours_.targets() - (view_.rules.passFriends ? CellSet() : taken);
            stands = walkFrom(attacker, threats_[index].pace, open, intel_.map) - taken;
            targets = targets & stands.grown();
        }
        const auto shot = chooseShot(attacker, theirs_, targets, ours_);
        if (!shot)
            continue;
        const Losses blow = strike(attacker, theirs_, *shot, ours_);
        losses_.taken += blow.dealt * foe.beliefPercent / 100 - blow.taken;
        stands = stands & CellSet::of(shot->target).grown();
        const Cell stand = stands.empty() || stands.contains(attacker) ? attacker : stands.front();
        if (!stands.empty())
            taken.insert(stand);
        strikers_.push_back({attacker, stand});
    }
}

// Paths are not searched this far out: a unit is taken to reach whatever is near enough.
void Skirmish::riposte(const Deployment& deployment)
{
    for (const std::size_t index : firingOrder_) {
        const UnitType type = view_.units[index].type;
        const Cell attacker = deployment[index];
        if (!ours_.units().contains(attacker))
            continue;
        const UnitStats& stats = view_.rules.units[type];
        const bool rooted = view_.rules.movesOrFires(type);
        CellSet targets;
        for (const Striker& striker : strikers_) {
            const int distance = manhattanDistance(attacker, striker.stand);
            if (rooted ? distance >= stats.minRange && distance <= stats.range
                       : distance <= stats.move + stats.range)
                targets.insert(striker.cell);
        }
        targets = targets & theirs_.units();
        if (targets.empty())
            continue;
        const Blow blow = ours_.blowFrom(attacker);
        const Cell target = bestCell(targets, [&](Cell cell) { return theirs_.gainAtUnit(cell, blow); });
        losses_.taken -= theirs_.wound(target, blow) * weights_.ripostePercent / 100;
    }
}

Losses Skirmish::fight(const Deployment& deployment, const std::optional<Attack>& opening)
{
    ours_ = freshOurs_;
    theirs_ = freshTheirs_;
    ours_.arrange(deployment);
    exposed_ = {};
    strikers_.clear();
    losses_ = {};
    attack(deployment, opening);
    if (!theirs_.defeated())
        reply();
    if (weights_.ripostePercent > 0 && !strikers_.empty())
        riposte(deployment);
    return losses_;
}

bool Skirmish::isQuiet(UnitType type, Cell cell)
{
    return !threatened_.contains(cell) && !aimFrom(type, cell).intersects(freshTheirs_.targets());
}

bool Skirmish::isWorthMaking(const Attack& attack) const
{
    return chooseShot(attack.from, freshOurs_, CellSet::of(attack.target), freshTheirs_).has_value();
}

} // namespace gridfire::war
