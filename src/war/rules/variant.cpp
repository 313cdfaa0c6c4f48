#include "war/rules/variant.h"

namespace gridfire::war {
namespace {

constexpr int kMountainPercent = 10;
constexpr int kMountainPercentBesideWater = 5;
constexpr int kBendPercent = 30;
constexpr int kForestPercent = 16;
// How often a cell is put beside one of its kind: ridges and woods read better than scattered dots.
constexpr int kRidgePercent = 25;
constexpr int kWoodPercent = 50;

constexpr int kHomeVillageSteps = 4; // Within a new soldier's first turn.
constexpr int kContestedSteps = 4;   // The most by which one base is nearer than the other.
constexpr int kVillageSpacing = 3;

/// Connected, and with a way from each base to the centre on which two can march abreast. Armies that
/// must file through a gap one by one seldom get a result.
bool isOpenEnough(const Map& map)
{
    const CellSet roomyCorners = cellsWhere(map.layout.cells(), [&map](Cell corner) {
        return map.layout.contains(corner + Cell{1, 1}) &&
               !CellSet::square(corner).intersects(map.impassable());
    });
    return flood({0, 0}, roomyCorners).contains(map.layout.centre().front()) &&
           cellsAtFault(map, MapError::NotConnected).empty();
}

CellSet scatterPairs(const Layout& layout, int percent, int clumpPercent, const CellSet& room, Random& random)
{
    const int count = (layout.size.area() * percent + 100) / 200 * 2;
    CellSet cells;
    while (cells.size() < count) {
        const CellSet beside = (cells.grown() & room) - cells;
        const bool clump = !beside.empty() && random.below(100) < clumpPercent;
        const Cell cell = pickCell(clump ? beside : room - cells, random);
        cells |= CellSet{cell, layout.mirrored(cell)};
    }
    return cells;
}

/// Adds a pair of villages on the free plains that `misfit` likes best, keeping apart from the others if it
/// can.
void settlePair(Map& map, const auto& misfit, Random& random)
{
    Layout& layout = map.layout;
    const auto faultOf = [&](Cell cell) {
        int fault = misfit(cell);
        for (const Cell other : layout.villages | CellSet::of(layout.mirrored(cell)))
            fault += 2 * std::max(0, kVillageSpacing - manhattanDistance(cell, other));
        return fault;
    };
    const CellSet free = map.plains() - layout.homeGround() - layout.villages;
    const int least = faultOf(bestCell(free, [&](Cell cell) { return -faultOf(cell); }));
    const Cell site = pickCell(cellsWhere(free, [&](Cell cell) { return faultOf(cell) == least; }), random);
    layout.villages |= CellSet{site, layout.mirrored(site)};
}

void settleVillages(Map& map, Random& random)
{
    const PerCell<int> fromFirst = stepsTo(CellSet::of(map.layout.bases.first), map);
    const PerCell<int> fromSecond = stepsTo(CellSet::of(map.layout.bases.second), map);
    const auto notHome = [&](Cell cell) { return std::max(0, fromFirst[cell] - kHomeVillageSteps); };
    const auto notContested = [&](Cell cell) {
        return std::max(0, std::abs(fromFirst[cell] - fromSecond[cell]) - kContestedSteps);
    };
    settlePair(map, notHome, random);
    // 4, 6, 6 and 8. With more, both sides replace their losses at once and the front never moves.
    while (map.layout.villages.size() < (map.layout.size.width + 2) / 4 * 2)
        settlePair(map, notContested, random);
}

void setPair(Map& map, Cell cell, Terrain terrain)
{
    map.set(cell, terrain);
    map.set(map.layout.mirrored(cell), terrain);
}

/// East, south, east and south again, on one side of the straight way. Its image runs on the other.
void layRoads(Map& map, Random& random)
{
    const int last = map.layout.size.width - 2;
    const int column = last / 2 + random.below(last / 2);
    const int row = 2 + random.below(column - 2);
    Cell cell{1, 1};
    for (const Cell bend : {Cell{column, 1}, Cell{column, row}, Cell{last, row}, Cell{last, last - 1}}) {
        while (cell != bend) {
            ++(cell.x < bend.x ? cell.x : cell.y);
            setPair(map, cell, Terrain::Road);
        }
    }
}

/// Lets water wind away from a bridge, for as long as it has room.
void pourStream(Map& map, Cell cell, Cell flow, const CellSet& room, Random& random)
{
    const Cell drift = random.pick(std::array{Cell{flow.y, flow.x}, Cell{-flow.y, -flow.x}});
    Cell step = flow;
    for (int left = 1 + random.below(map.layout.size.width / 2); left > 0; --left) {
        cell = cell + step;
        if (!map.layout.contains(cell) || !(room & map.plains()).contains(cell))
            return;
        setPair(map, cell, Terrain::Water);
        step = step == flow && random.below(100) < kBendPercent ? drift : flow;
    }
}

/// Bridges a straight stretch of each road. False if the place that it tried will not do.
bool bridgeRoads(Map& map, const CellSet& room, Random& random)
{
    const Cell bridge = pickCell(map.fast() & room, random);
    const Cell flow = map.fast().contains(bridge + Cell{1, 0}) ? Cell{0, 1} : Cell{1, 0};
    const CellSet banks{bridge + flow, bridge - flow};
    if ((banks & room & map.plains()) != banks)
        return false;
    setPair(map, bridge, Terrain::Bridge);
    pourStream(map, bridge, flow, room, random);
    pourStream(map, bridge, Cell{} - flow, room, random);
    return (banks & map.water()) == banks;
}

} // namespace

Map generateMap(Seed seed, int side)
{
    Random random(seed, "war map");
    Map map{.layout = Layout::cornerToCorner({side, side})};
    const Layout& layout = map.layout;
    const CellSet room = layout.cells() - layout.homeGround();
    do {
        map.ground[Terrain::Mountain] =
            scatterPairs(layout, kMountainPercent, kRidgePercent, room - layout.centre(), random);
    } while (!isOpenEnough(map));
    map.ground[Terrain::Forest] =
        scatterPairs(layout, kForestPercent, kWoodPercent, room & map.plains(), random);
    return map;
}

Map generateFrontlineMap(Seed seed, int side)
{
    Random random(seed, "war frontline map");
    const Layout layout = Layout::cornerToCorner({side, side});
    const CellSet room = layout.cells() - layout.homeGround();
    for (;;) {
        Map map{.layout = layout};
        layRoads(map, random);
        if (!bridgeRoads(map, room, random))
            continue;
        map.ground[Terrain::Mountain] =
            scatterPairs(layout, kMountainPercentBesideWater, kRidgePercent, room & map.plains(), random);
        if (!isOpenEnough(map))
            continue;
        settleVillages(map, random);
        map.ground[Terrain::Forest] = scatterPairs(layout, kForestPercent, kWoodPercent,
                                                   (room & map.plains()) - map.layout.villages, random);
        return map;
    }
}

std::optional<int> parseMapSide(std::string_view text)
{
    const std::optional<int> side = parseInteger<int>(trimmed(text));
    return side && std::ranges::binary_search(kMapSides, *side) ? side : std::nullopt;
}

Setup setupOf(const Variant& variant, Seed seed, Seat starter)
{
    const auto generate = variant.rules == RuleSet::Frontline ? generateFrontlineMap : generateMap;
    Setup setup{generate(seed, variant.mapSide), variant.extras, starter, rulesOf(variant.rules)};
    setup.extras.centre = setup.extras.centre && allExtrasOf(variant.rules).centre;
    return setup;
}

Variant variantOf(const Setup& setup)
{
    const BoardSize size = setup.map.layout.size;
    const int longest = std::min(std::max(size.width, size.height), kMapSides.back());
    return {setup.rules.name, *std::ranges::lower_bound(kMapSides, longest), setup.extras};
}

} // namespace gridfire::war
