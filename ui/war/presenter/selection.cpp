#include "ui/war/presenter/selection.h"

#include "common/overloaded.h"
#include "ui/board/cell_names.h"
#include "ui/war/words/words.h"
#include "war/ai/purchases.h"
#include "war/rules/sight.h"

namespace gridfire::ui::war_view {
namespace {

std::vector<StandingOrderMark> standingOrderMarks(const control::WarSeatView& seat,
                                                  std::optional<Cell> pointed, const CellSet& selected)
{
    const war::Observation& view = seat.observation();
    const CellSet ofInterest =
        pointed && seat.orders().hasOrderFor(*pointed) ? CellSet::of(*pointed) : selected;
    std::vector<StandingOrderMark> marks;
    for (const war::Unit& unit : view.units) {
        const auto order = seat.orders().standing().find(unit.id);
        if (order == seat.orders().standing().end())
            continue;
        const auto route = war::standingRoute(seat.orders().standing(), view, unit);
        const auto others =
            ofInterest.empty() ? StandingOrderMark::Stress::Plain : StandingOrderMark::Stress::Faint;
        marks.push_back({{unit.cell, route.value_or(war::Route())},
                         order->second.to,
                         order->second.kind,
                         ofInterest.contains(unit.cell) ? StandingOrderMark::Stress::Strong : others});
    }
    return marks;
}

/// Where such a unit would see an enemy, if the unexplored ground near it proves open.
CellSet sightFrom(const war::Observation& view, war::UnitType type, Cell stand)
{
    const war::Map& known = view.chart.known;
    const CellSet near =
        war::closeSight(stand, view.rules.units[type], known.opaque()) & view.layout().cells();
    const CellSet blockers = known.opaque() | (view.chart.unexplored() - near);
    const CellSet open = view.layout().cells() - blockers - known.cover();
    return near |
           (view.weather == war::Weather::Fog ? CellSet() : war::cellsInSight({stand}, open, blockers));
}

} // namespace

CellSet Selection::units() const
{
    return war::cellsOf(view().units, [this](const war::Unit& unit) { return selected_.contains(unit.id); });
}

std::optional<Cell> Selection::onlyUnit() const
{
    const CellSet cells = units();
    return cells.size() == 1 ? std::optional(cells.front()) : std::nullopt;
}

void Selection::offer(const CellSet& cells)
{
    selected_.clear();
    for (const Cell cell : cells)
        selected_.insert(view().unitAt(cell)->id);
    if (cells.size() == 1)
        lastSelected_ = rankOf(cells.front());
    byPlayer_ = false;
    dropPickAndPending();
    strikesPassed_ = 0;
    emit changed();
}

void Selection::selectWithin(CellSet cells)
{
    cells = cells & war::cellsOf(view().units);
    if (cells.empty())
        return clear();
    offer(cells);
    byPlayer_ = true;
    const Cell cell = cells.front();
    //: %1 is "Your tank" or the like, and %2 a cell.
    const QString sentence = war::spentUnits(view()).contains(cell) ? tr("%1 at %2 can do no more this turn.")
                                                                    : tr("%1 at %2 awaits your order.");
    emit said(
        cells.size() > 1
            ? tr("%n unit(s) selected: choose where they go, or what they attack.", nullptr, cells.size())
            : sentence.arg(unitName(view().unitAt(cell)->type, Army::Own), board::cellName(cell)));
}

void Selection::selectType(Cell cell)
{
    std::set<war::UnitType> types;
    for (const Cell model : view().unitAt(cell) != nullptr ? CellSet::of(cell) : units())
        types.insert(view().unitAt(model)->type);
    const CellSet alike =
        war::cellsOf(view().units, [&](const war::Unit& unit) { return types.contains(unit.type); });
    if (alike.empty())
        emit refused(refusalText(war::Refusal::NoUnit));
    else
        selectWithin(alike);
}

void Selection::toggle(Cell cell)
{
    const CellSet one = CellSet::of(cell);
    if (view().unitAt(cell) == nullptr)
        emit refused(refusalText(war::Refusal::NoUnit));
    else
        selectWithin(units().contains(cell) ? units() - one : units() | one);
}

void Selection::clear()
{
    const bool hadChoice = !empty();
    offer({});
    if (hadChoice)
        emit dropped();
}

void Selection::endTurn()
{
    clear();
    lastSelected_ = {};
    haltsOffered_ = {};
    buildCell_.reset();
}

CellSet Selection::unitsHoldingFire() const
{
    return war::unitsThatCanAttack(view()) - war::advancingUnits(seat_.orders().standing(), view());
}

CellSet Selection::unitsWaiting() const
{
    CellSet waiting = unitsHoldingFire();
    const CellSet halted = seat_.haltedUnits();
    for (const Cell cell : war::unitsThatCanMarch(view())) {
        if ((view().unitAt(cell)->stepsTaken == 0 || halted.contains(cell)) &&
            !seat_.orders().hasOrderFor(cell))
            waiting.insert(cell);
    }
    return waiting;
}

bool Selection::attackEndsMoves() const
{
    return view().rules.phases && !(unitsWaiting() - unitsHoldingFire() - units()).empty();
}

Selection::Rank Selection::rankOf(Cell unit) const
{
    return {view().rules.phases && !war::targetsOf(view(), unit).empty(), view().unitAt(unit)->id};
}

std::optional<Cell> Selection::selectNext()
{
    // A unit that has just been stopped short comes first.
    const CellSet justHalted = (unitsWaiting() & seat_.haltedUnits()) - haltsOffered_;
    std::map<Rank, Cell> queue;
    for (const Cell cell : justHalted.empty() ? unitsWaiting() : justHalted)
        queue[rankOf(cell)] = cell;
    if (queue.empty()) {
        emit said(tr("No unit is waiting for orders."));
        return std::nullopt;
    }
    const auto next = queue.upper_bound(lastSelected_);
    selectWithin({(next != queue.end() ? next : queue.begin())->second});
    byPlayer_ = false;
    haltsOffered_ |= justHalted & units();
    return onlyUnit();
}

Cell Selection::nextTarget(Cell after) const
{
    CellSet targets = onlyUnit() ? war::targetsOf(view(), *onlyUnit()) : CellSet();
    if (targets.empty())
        targets = war::cellsOf(view().enemies) | view().standingEnemyBase();
    if (targets.empty())
        return after;
    bool passed = false;
    for (const Cell cell : targets) {
        if (std::exchange(passed, cell == after))
            return cell;
    }
    return targets.front();
}

void Selection::pick(war::UnitType type)
{
    if (const std::optional<war::Refusal> refusal = war::whyNotBuild(view(), type)) {
        emit refused(refusalText(*refusal));
        return;
    }
    offer({});
    picked_ = type;
    //: %1 is "Tank" or the like.
    emit said(tr("%1: click a marked cell at your base to build it there.").arg(unitName(type)));
    emit changed();
}

std::optional<Cell> Selection::buildCell() const
{
    return buildCell_ && war::freeBuildCells(view()).contains(*buildCell_) ? buildCell_
                                                                           : war::bestBuildCell(view());
}

void Selection::chooseBuildCell(Cell cell)
{
    buildCell_ = cell;
    emit said(tr("The next unit will be built at %1.").arg(board::cellName(cell)));
    emit changed();
}

void Selection::await(Pending pending, const QString& prompt)
{
    picked_.reset();
    pending_ = pending;
    emit said(prompt);
    emit changed();
}

void Selection::dropPickAndPending()
{
    picked_.reset();
    pending_ = Pending::Nothing;
}

void Selection::pointAt(std::optional<Cell> cell, Cell side)
{
    // A gun's block stays as it was turned, wherever the mouse rests on the target.
    const bool gun = onlyUnit() && war::isGun(view().unitAt(*onlyUnit())->type);
    if (pointed_ != cell || (side_ != side && !gun))
        strikesPassed_ = 0;
    pointed_ = cell;
    side_ = side;
}

std::optional<Intent> Selection::intent() const
{
    if (!pointed_)
        return std::nullopt;
    Intent meant = intentAt(view(), seat_.orders().standing(), units(), pending_, *pointed_, side_);
    if (auto* strikes = std::get_if<Strikes>(&meant))
        std::rotate(strikes->begin(), strikes->begin() + strikesPassed_ % std::ssize(*strikes),
                    strikes->end());
    return std::holds_alternative<DeselectUnit>(meant) && !byPlayer_ ? SelectUnit{} : meant;
}

void Selection::offerNextStrike()
{
    if (!pointed_ || !std::holds_alternative<Strikes>(*intent()))
        return;
    ++strikesPassed_;
    emit said(describeIntent(view(), *intent(), *pointed_));
    emit changed();
}

Marks Selection::marks() const
{
    Marks shown{.selected = units(),
                .spent = war::spentUnits(view()),
                .armed = war::unitsThatCanAttack(view()),
                .standingOrders = standingOrderMarks(seat_, pointed_, units())};
    for (const Cell unit : shown.selected)
        shown.targets |= war::targetsOf(view(), unit);
    if (const std::optional<Cell> unit = onlyUnit(); unit && pending_ == Pending::Nothing) {
        shown.reachable = war::reachableCells(view(), *unit);
    } else if (picked_) {
        shown.picked = picked_;
        shown.sites = war::freeBuildCells(view());
    } else if (pending_ == Pending::Volley) {
        shown.volley = war::planVolley(view());
    } else if (shown.selected.empty() && std::ranges::any_of(war::kUnitTypes, [this](war::UnitType type) {
                   return !war::whyNotBuild(view(), type);
               })) {
        shown.buildCell = buildCell();
    }

    if (const std::optional<Intent> meant = intent()) {
        std::visit(Overloaded{
                       [&](const SingleMove& move) { shown.route = move.way; },
                       [&](const Strikes& strikes) {
                           shown.route = strikes.front().approach;
                           shown.attack = strikes.front().forecast;
                       },
                       [&](const GroupMove& sent) { shown.places = sent.places; },
                       [&](const war::Volley& volley) { shown.volley = volley; },
                       [&](PlantRallyFlag) { shown.places = {*pointed_}; },
                       [](const auto& /*other*/) {},
                   },
                   *meant);
        if (const war::Sighting* enemy = view().enemyAt(*pointed_);
            enemy != nullptr && !shown.attack && shown.volley.empty())
            shown.threatened = war::threatenedBy(view(), *enemy);
    }
    if (shown.route && shown.route->route.march) {
        const Cell stand = shown.route->route.march->to;
        shown.sight = sightFrom(view(), view().unitAt(shown.route->from)->type, stand) - view().watched -
                      view().chart.known.impassable();
    }
    if (const std::optional<Cell> unit = onlyUnit(); unit && war::isGun(view().unitAt(*unit)->type))
        shown.fieldOfFire = war::fieldOfFireFrom(view(), view().unitAt(*unit)->type,
                                                 shown.route ? shown.route->route.path.back() : *unit);
    return shown;
}

QString Selection::hint() const
{
    const auto meant = intent();
    if (!meant)
        return {};
    if (picked_ && std::holds_alternative<ChooseBuildCell>(*meant))
        return tr("Build here: %1.").arg(unitName(*picked_));
    if (seat_.orders().hasOrderFor(*pointed_) && pending_ == Pending::Nothing)
        return tr("It has a standing order. Right-click or Delete cancels it.");
    QString effect = describeIntent(view(), *meant, *pointed_);
    const auto* strikes = std::get_if<Strikes>(&*meant);
    if (strikes == nullptr || !attackEndsMoves())
        return effect;
    return (strikes->front().approach ? tr("It holds its fire, since others have yet to move.")
                                      : tr("Attacking ends all movement.")) +
           ' ' + effect;
}

} // namespace gridfire::ui::war_view
