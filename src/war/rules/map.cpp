#include "war/rules/map.h"

#include <cctype>

namespace gridfire::war {
namespace {

/// All passable cells but those of the largest part that hangs together.
CellSet cutOffCells(const Map& map)
{
    CellSet mainland;
    for (CellSet rest = map.passable(); !rest.empty();) {
        const CellSet part = flood(rest.front(), rest);
        mainland = part.size() > mainland.size() ? part : mainland;
        rest = rest - part;
    }
    return mainland.empty() ? map.layout.cells() : map.passable() - mainland;
}

} // namespace

std::vector<Cell> Layout::buildOrder(Seat seat) const
{
    std::vector<Cell> order = buildCells(seat).list();
    // Ties go to the base's own row, which is the same choice seen from either side.
    std::ranges::stable_sort(order, {}, [&](Cell cell) {
        return std::pair(manhattanDistance(cell, bases[opponentOf(seat)]), std::abs(cell.y - bases[seat].y));
    });
    return order;
}

Terrain Map::at(Cell cell) const
{
    const Terrain* found = firstWhere(kTerrains, [&](Terrain each) { return ground[each].contains(cell); });
    return found != nullptr ? *found : Terrain::Plains;
}

void Map::set(Cell cell, Terrain terrain)
{
    ground[at(cell)].erase(cell);
    if (terrain != Terrain::Plains)
        ground[terrain].insert(cell);
}

CellSet flood(Cell start, const CellSet& open)
{
    CellSet reached = CellSet::of(start);
    for (CellSet before; reached != before;) {
        before = reached;
        reached = reached.grown() & open;
    }
    return reached;
}

PerCell<int> stepsTo(const CellSet& goals, const CellSet& open)
{
    PerCell<int> steps(kNoWay);
    CellSet unreached = open;
    CellSet ring = goals & unreached;
    for (int count = 0; !ring.empty(); ++count) {
        for (const Cell cell : ring)
            steps[cell] = count;
        unreached = unreached - ring;
        ring = ring.grown() & unreached;
    }
    return steps;
}

std::vector<std::string> mapRows(const Map& map)
{
    std::vector<std::string> rows(map.layout.size.height);
    for (const Cell cell : map.layout.cells())
        rows[cell.y] += map.layout.villages.contains(cell) ? 'V' : kTerrainTable[map.at(cell)].letter;
    return rows;
}

CellSet unevenCells(const Map& map)
{
    const Layout& layout = map.layout;
    const CellSet ground = cellsWhere(layout.cells(), [&](Cell cell) {
        const Cell image = layout.mirrored(cell);
        return map.at(cell) != map.at(image) ||
               layout.villages.contains(cell) != layout.villages.contains(image);
    });
    return layout.bases.second == layout.mirrored(layout.bases.first) ? ground : ground | layout.allBases();
}

CellSet cellsAtFault(const Map& map, MapError error)
{
    const Layout& layout = map.layout;
    const CellSet clear = layout.symmetric ? layout.homeGround() : layout.around(layout.allBases());
    switch (error) {
    case MapError::BadBases: return layout.buildCells(Seat::First) & layout.buildCells(Seat::Second);
    case MapError::CornerNotPlains: return (clear - map.plains() - map.fast()) | (clear & layout.villages);
    case MapError::NotSymmetric: return layout.symmetric ? unevenCells(map) : CellSet();
    case MapError::NotConnected: return cutOffCells(map);
    case MapError::WrongSize:
    case MapError::UnknownSymbol: break;
    }
    return {};
}

Result<Map, MapError> parseMap(std::string_view picture, const MapLegend& legend)
{
    std::string letters(picture);
    std::erase_if(letters,
                  [](char letter) { return letter != '\n' && kBlanks.find(letter) != kBlanks.npos; });
    const std::vector<std::string_view> rows = splitWords(letters, "\n");
    const BoardSize size{rows.empty() ? 0 : static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    const auto isWhole = [&rows](std::string_view row) { return row.size() == rows[0].size(); };
    if (std::min(size.width, size.height) < kShortestMapSide || size.width > kLargestMap.width ||
        size.height > kLargestMap.height || !std::ranges::all_of(rows, isWhole))
        return MapError::WrongSize;
    Map map{.layout = Layout::cornerToCorner(size)};
    map.layout.bases = legend.bases.value_or(map.layout.bases);
    map.layout.symmetric = legend.symmetric;
    map.layout.baseless = legend.baseless;
    for (const Seat seat : kSeats) {
        if (legend.baseless[seat])
            map.layout.bases[seat] = map.layout.mirrored(map.layout.bases[opponentOf(seat)]);
    }
    for (const Cell cell : map.layout.cells()) {
        const auto letter = static_cast<char>(std::toupper(static_cast<unsigned char>(rows[cell.y][cell.x])));
        const auto* terrain =
            firstWhere(kTerrains, [&](Terrain each) { return kTerrainTable[each].letter == letter; });
        if (letter == 'V')
            map.layout.villages.insert(cell);
        else if (terrain != nullptr)
            map.set(cell, *terrain);
        else
            return MapError::UnknownSymbol;
    }
    if (!map.layout.contains(map.layout.bases.first) || !map.layout.contains(map.layout.bases.second))
        return MapError::BadBases;
    for (const MapError error :
         {MapError::BadBases, MapError::CornerNotPlains, MapError::NotSymmetric, MapError::NotConnected}) {
        if (legend.check == Check::Playable && !cellsAtFault(map, error).empty())
            return error;
    }
    return map;
}

std::string describe(MapError error)
{
    std::string letters;
    for (const TerrainRow& row : kTerrainTable.values())
        letters += std::string(letters.empty() ? "'" : ", '") + row.letter + "'";
    switch (error) {
    case MapError::WrongSize:
        return "a map has 6 to 16 rows of one length, from 6 to 16 cells (10 rows of 10 as a rule)";
    case MapError::UnknownSymbol: return "a map's cells are " + letters + " or 'V'";
    case MapError::BadBases: return "the bases must be on the map, with two cells or more between them";
    case MapError::CornerNotPlains: return "the ground around each base must be plains or road";
    case MapError::NotSymmetric: return "the map is not point-symmetric";
    case MapError::NotConnected: return "mountains or water cut off part of the map";
    }
    return {};
}

} // namespace gridfire::war
