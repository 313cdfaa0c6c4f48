#include "war/map.h"

#include "common/text.h"

#include <algorithm>
#include <optional>

namespace gridfire::war {
namespace {

constexpr int kMountains = 10;
constexpr int kForests = 16;
// How often a cell is put beside one of its kind: ridges and woods read better than scattered dots.
constexpr int kRidgePercent = 25;
constexpr int kWoodPercent = 50;
constexpr std::string_view kTerrainSymbols = ".FM"; // In the order of Terrain.

/// The cells within two of a base, which are always plains.
CellSet cornersOf(const Layout& layout)
{
    return layout.around(layout.around({layout.bases.first, layout.bases.second}));
}

/// All of `open` that can be reached from the top-left corner.
CellSet floodFromCorner(CellSet open)
{
    CellSet reached = CellSet::of({0, 0});
    for (CellSet before; reached != before;) {
        before = reached;
        reached = reached.grown() & open;
    }
    return reached;
}

bool isConnected(const Map& map)
{
    return floodFromCorner(map.passable()) == map.passable();
}

/// Connected, and with a way from each base to the centre on which two can march abreast. Armies that
/// must file through a gap one by one seldom get a result.
bool isOpenEnough(const Map& map)
{
    CellSet roomyCorners;
    for (const Cell corner : map.layout.cells()) {
        if (map.layout.contains(corner + Cell{1, 1}) && !CellSet::square(corner).intersects(map.mountains))
            roomyCorners.insert(corner);
    }
    return floodFromCorner(roomyCorners).contains(map.layout.centre().front()) && isConnected(map);
}

bool isSymmetric(const Map& map)
{
    for (const Cell cell : map.layout.cells()) {
        if (map.at(cell) != map.at(map.layout.mirrored(cell)))
            return false;
    }
    return true;
}

CellSet scatterPairs(const Layout& layout, int count, int clumpPercent, CellSet room, Random& random)
{
    CellSet cells;
    while (cells.size() < count) {
        const CellSet beside = (cells.grown() & room) - cells;
        const bool clump = !beside.empty() && random.below(100) < clumpPercent;
        const Cell cell = pickCell(clump ? beside : room - cells, random);
        cells |= CellSet{cell, layout.mirrored(cell)};
    }
    return cells;
}

std::vector<std::string> tidyRows(std::string_view picture)
{
    std::vector<std::string> rows;
    for (const std::string_view line : splitWords(picture, "\n")) {
        std::string row;
        for (const std::string_view word : splitWords(line))
            row += lowercased(word);
        if (!row.empty())
            rows.push_back(row);
    }
    return rows;
}

std::optional<Terrain> terrainOf(char symbol)
{
    switch (symbol) {
    case '.': return Terrain::Plains;
    case 'f': return Terrain::Forest;
    case 'm': return Terrain::Mountain;
    default: return std::nullopt;
    }
}

Result<Map, MapError> validated(const Map& map)
{
    if (cornersOf(map.layout).intersects(map.forests | map.mountains))
        return MapError::CornerNotPlains;
    if (!isSymmetric(map))
        return MapError::NotSymmetric;
    if (!isConnected(map))
        return MapError::NotConnected;
    return map;
}

} // namespace

Terrain Map::at(Cell cell) const
{
    if (mountains.contains(cell))
        return Terrain::Mountain;
    return forests.contains(cell) ? Terrain::Forest : Terrain::Plains;
}

void Map::set(Cell cell, Terrain terrain)
{
    forests.erase(cell);
    mountains.erase(cell);
    if (terrain != Terrain::Plains)
        (terrain == Terrain::Forest ? forests : mountains).insert(cell);
}

Cell pickCell(CellSet cells, Random& random)
{
    for (int skip = random.below(cells.size()); skip > 0; --skip)
        cells.erase(cells.front());
    return cells.front();
}

Map generateMap(Seed seed)
{
    Random random(seed, "war map");
    Map map;
    const CellSet room = map.layout.cells() - cornersOf(map.layout);
    map.mountains = scatterPairs(map.layout, kMountains, kRidgePercent, room - map.layout.centre(), random);
    while (!isOpenEnough(map))
        map.mountains =
            scatterPairs(map.layout, kMountains, kRidgePercent, room - map.layout.centre(), random);
    map.forests = scatterPairs(map.layout, kForests, kWoodPercent, room - map.mountains, random);
    return map;
}

std::vector<std::string> mapRows(const Map& map)
{
    std::vector<std::string> rows(map.layout.size.height);
    for (const Cell cell : map.layout.cells())
        rows[cell.y] += kTerrainSymbols[static_cast<std::size_t>(map.at(cell))];
    return rows;
}

Result<Map, MapError> parseMap(std::string_view picture)
{
    const std::vector<std::string> rows = tidyRows(picture);
    const auto isWhole = [](const auto& line) { return std::ssize(line) == kUsualMapSide; };
    if (!isWhole(rows) || !std::all_of(rows.begin(), rows.end(), isWhole))
        return MapError::WrongSize;
    Map map;
    for (const Cell cell : map.layout.cells()) {
        const auto terrain = terrainOf(rows[cell.y][cell.x]);
        if (!terrain)
            return MapError::UnknownSymbol;
        map.set(cell, *terrain);
    }
    return validated(map);
}

std::string_view describe(MapError error)
{
    switch (error) {
    case MapError::WrongSize: return "a map has 10 rows of 10 cells";
    case MapError::UnknownSymbol: return "a map's cells are '.', 'F' or 'M'";
    case MapError::CornerNotPlains: return "the 3x3 corner at each base must be plains";
    case MapError::NotSymmetric: return "the map is not point-symmetric";
    case MapError::NotConnected: return "mountains cut off part of the map";
    }
    return {};
}

} // namespace gridfire::war
