#include "battleship/rules/hit_map.h"

namespace gridfire::battleship {

HitMap::HitMap(Rules rules) : rules_(std::move(rules)), marks_(rules_.board), wrecks_(rules_.fleet.size()) {}

std::vector<int> HitMap::lengthsAfloat() const
{
    std::vector<int> lengths;
    for (int slot = 0; slot < rules_.shipCount(); ++slot) {
        if (!wrecks_[slot])
            lengths.push_back(rules_.fleet[slot]);
    }
    return lengths;
}

std::vector<Cell> HitMap::cellsMarked(Mark mark) const
{
    return filtered(rules_.board.cells(), [&](Cell cell) { return marks_[cell] == mark; });
}

int HitMap::hitCount() const
{
    return sumOf(shots_, [](const Shot& shot) { return shot.answer == Answer::Miss ? 0 : 1; });
}

bool HitMap::allSunk() const
{
    return std::ranges::all_of(wrecks_, [](const auto& wreck) { return wreck.has_value(); });
}

std::optional<Refusal> HitMap::checkTarget(Cell cell) const
{
    if (!marks_.contains(cell))
        return Refusal::OffBoard;
    if (marks_[cell] == Mark::Unknown || (marks_[cell] == Mark::Water && rules_.waterShots))
        return std::nullopt;
    return marks_[cell] == Mark::Water ? Refusal::KnownWater : Refusal::AlreadyShot;
}

void HitMap::record(const Shot& shot)
{
    assert(isOpen(shot.cell) || (marks_[shot.cell] == Mark::Water && shot.answer == Answer::Miss));
    shots_.push_back(shot);
    marks_[shot.cell] = shot.answer == Answer::Miss ? Mark::Miss : Mark::Hit;
    if (!shot.wreck)
        return;

    const Ship& ship = shot.wreck->ship;
    wrecks_[shot.wreck->slot] = ship;
    for (const Cell cell : ship.cells())
        marks_[cell] = Mark::Sunk;
    if (rules_.contact == Contact::Apart) {
        for (const Cell cell : ship.surroundings(rules_.board)) {
            if (marks_[cell] == Mark::Unknown)
                marks_[cell] = Mark::Water;
        }
    }
}

Shot answerShot(const Fleet& fleet, const HitMap& map, Cell cell)
{
    const Ship* ship = firstWhere(fleet, [&](const Ship& each) { return each.covers(cell); });
    if (ship == nullptr)
        return {cell, Answer::Miss};
    if (!std::ranges::all_of(ship->cells(), [&](Cell deck) { return deck == cell || map.isHit(deck); }))
        return {cell, Answer::Hit};
    return {cell, Answer::Sunk, Wreck{*ship, static_cast<int>(ship - fleet.data())}};
}

bool isDiagonalToHit(const HitMap& map, Cell cell)
{
    constexpr std::array<Cell, 4> kDiagonalSteps{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    return map.rules().contact == Contact::Apart && map.isOpen(cell) &&
           std::ranges::any_of(kDiagonalSteps, [&](Cell step) { return map.isHit(cell + step); });
}

} // namespace gridfire::battleship
