#include "ui/battleship/ship_handler.h"

namespace gridfire::ui::battleship_view {

ShipHandler::ShipHandler(battleship::Rules rules) : rules_(std::move(rules)), draft_(rules_.fleet.size()) {}

std::optional<battleship::PlacementFault> ShipHandler::fault() const
{
    return hand_ ? battleship::checkPlacement(rules_, draft_, hand_->slot, hand_->ship) : std::nullopt;
}

void ShipHandler::setDraft(battleship::Draft draft)
{
    draft_ = std::move(draft);
    if (draft_ != proposal_)
        lastMoved_.reset();
    letGo();
}

bool ShipHandler::pickUp(Cell cell)
{
    const auto slot = battleship::slotAt(draft_, cell);
    if (slot) {
        hand_ = {*slot, *draft_[*slot], manhattanDistance(draft_[*slot]->origin, cell)};
        emit handChanged();
    }
    return slot.has_value();
}

void ShipHandler::takeFromDock(int slot, int deck, Cell over)
{
    hand_ = {slot, {over - Cell{deck, 0}, battleship::Orientation::Horizontal, rules_.fleet[slot]}, deck};
    emit handChanged();
}

void ShipHandler::takeNextFromDock(Cell over, int step)
{
    const int count = rules_.shipCount();
    const int from = hand_ ? hand_->slot : (step > 0 ? -1 : count);
    for (int tried = 1; tried <= count; ++tried) {
        const int slot = (from + tried * step + count) % count;
        if (!draft_[slot]) {
            takeFromDock(slot, 0, over);
            return holdWithinBoard(over);
        }
    }
}

void ShipHandler::holdOver(Cell cell)
{
    if (hand_ && hand_->heldCell() != cell) {
        hand_->ship.origin = cell - hand_->ship.step() * hand_->deck;
        emit handChanged();
    }
}

void ShipHandler::holdWithinBoard(Cell cell)
{
    if (!hand_)
        return;
    hand_->ship.origin = cell - hand_->ship.step() * hand_->deck;
    hand_->ship = battleship::nudgedOnto(rules_.board, hand_->ship);
    emit handChanged();
}

void ShipHandler::rotateHeld()
{
    if (!hand_)
        return;
    const Cell pivot = hand_->heldCell();
    hand_->ship = battleship::rotatedAround(hand_->ship, pivot);
    // The ship slides in under the pointer, which then holds it by another cell.
    if (const auto nudged = battleship::nudgedOnto(rules_.board, hand_->ship); nudged.covers(pivot))
        hand_ = {hand_->slot, nudged, manhattanDistance(nudged.origin, pivot)};
    emit handChanged();
}

void ShipHandler::turnHeldAround(Cell cell)
{
    if (hand_)
        hand_->ship.orientation = battleship::turned(hand_->ship.orientation);
    holdWithinBoard(cell);
}

void ShipHandler::rotatePlaced(Cell cell)
{
    const auto slot = battleship::slotAt(draft_, cell);
    if (!slot)
        return;
    const battleship::Ship ship = *draft_[*slot];
    const auto turnedAround = [&](Cell pivot) {
        return battleship::nudgedOnto(rules_.board, battleship::rotatedAround(ship, pivot));
    };
    std::vector<Cell> pivots = ship.cells();
    std::ranges::stable_sort(pivots, {}, [cell](Cell pivot) { return manhattanDistance(pivot, cell); });
    for (const Cell pivot : pivots) {
        if (!battleship::checkPlacement(rules_, draft_, *slot, turnedAround(pivot)))
            return propose(*slot, turnedAround(pivot));
    }
    if (const auto slid = nearestFit(*slot, turnedAround(cell)))
        propose(*slot, slid);
    else
        emit refused(*slot, *battleship::checkPlacement(rules_, draft_, *slot, turnedAround(cell)));
}

std::optional<battleship::Ship> ShipHandler::nearestFit(int slot, const battleship::Ship& wanted) const
{
    std::vector<Cell> origins = rules_.board.cells();
    std::ranges::stable_sort(origins, {}, [&](Cell origin) {
        const Cell away = origin - wanted.origin;
        return away.x * away.x + away.y * away.y;
    });
    for (const Cell origin : origins) {
        const battleship::Ship ship{origin, wanted.orientation, wanted.length};
        if (!battleship::checkPlacement(rules_, draft_, slot, ship))
            return ship;
    }
    return std::nullopt;
}

bool ShipHandler::putDown()
{
    const auto why = fault();
    if (why)
        emit refused(hand_->slot, *why);
    else if (hand_)
        propose(hand_->slot, hand_->ship);
    return !why;
}

void ShipHandler::returnToDock()
{
    if (hand_)
        propose(hand_->slot, std::nullopt);
}

void ShipHandler::letGo()
{
    hand_.reset();
    emit handChanged();
}

void ShipHandler::propose(int slot, std::optional<battleship::Ship> ship)
{
    proposal_ = draft_;
    proposal_[slot] = ship;
    lastMoved_ = ship ? std::optional(slot) : std::nullopt;
    emit draftProposed(proposal_);
}

} // namespace gridfire::ui::battleship_view
