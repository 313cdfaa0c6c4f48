#include "ui/battleship/waters/waters_picture.h"

namespace gridfire::ui::battleship_view {
namespace {

void addOdds(const WatersPicture& picture, Grid<CellLook>& looks)
{
    constexpr std::size_t kMostNumbered = 8;
    constexpr double kNearlyBest = 0.75;
    const std::vector<Cell> open = picture.shots.cellsMarked(battleship::Mark::Unknown);
    std::vector<double> chances(open.size());
    std::ranges::transform(open, chances.begin(), [&](Cell cell) { return picture.odds->chanceAt(cell); });
    std::ranges::sort(chances, std::greater{});
    // Equal cells are numbered all or none, so that no figure suggests a choice between them.
    const double firstLeftOut = chances.size() > kMostNumbered ? chances[kMostNumbered] : 0;
    for (const Cell cell : open) {
        CellLook& look = looks[cell];
        const double chance = picture.odds->chanceAt(cell);
        look.chance = chance;
        look.heat = chances.front() > 0 ? chance / chances.front() : 0;
        look.numbered = look.target || look.hint || (chance > firstLeftOut && look.heat >= kNearlyBest);
    }
}

} // namespace

int latestVolley(const std::vector<battleship::Event>& events, Seat shooter)
{
    const auto fired = [shooter](const battleship::Event& event) {
        return event.seat == shooter && !event.isSurrender();
    };
    int shots = 0;
    for (auto event = std::find_if(events.rbegin(), events.rend(), fired);
         event != events.rend() && fired(*event); ++event)
        shots += static_cast<int>(event->shots.size());
    return shots;
}

WatersPicture beforeLanding(WatersPicture next, int airborne, const WatersPicture& seen)
{
    const std::vector<battleship::Shot> shots = next.shots.shots();
    next.shots = battleship::HitMap(next.shots.rules());
    for (int index = 0; index < std::ssize(shots); ++index) {
        if (index < std::ssize(shots) - airborne)
            next.shots.record(shots[index]);
        else
            next.targets.push_back(shots[index].cell);
    }
    next.volley = std::max(0, next.volley - airborne);
    next.fleet = seen.fleet;
    next.odds = seen.odds;
    return next;
}

Grid<CellLook> looksOf(const WatersPicture& picture)
{
    const BoardSize board = picture.shots.rules().board;
    Grid<CellLook> looks(board);
    for (const Cell cell : board.cells()) {
        looks[cell].mark = picture.shots.marks()[cell];
        looks[cell].dotted = !picture.fleet && battleship::isDiagonalToHit(picture.shots, cell);
    }
    for (const auto& [cell, note] : picture.notes)
        looks[cell].note = note;
    const auto& shots = picture.shots.shots();
    for (int back = 0; back < picture.volley && back < std::ssize(shots); ++back) {
        CellLook& look = looks[shots.rbegin()[back].cell];
        if (back == 0)
            look.frame = CellLook::Frame::Latest;
        else if (look.mark != battleship::Mark::Sunk)
            look.frame = CellLook::Frame::Recent;
    }
    for (const Cell cell : picture.targets)
        looks[cell].target = true;
    for (const Cell cell : picture.hints)
        looks[cell].hint = true;
    if (picture.odds)
        addOdds(picture, looks);
    return looks;
}

} // namespace gridfire::ui::battleship_view
