#include "ui/battleship/waters/cell_words.h"

#include "battleship/rules/deduction.h"
#include "ui/battleship/waters/ship_class.h"
#include "ui/kit/widgets/percent.h"

#include <QStringList>

#include <algorithm>

namespace gridfire::ui::battleship_view {
namespace {

QString shipNameAt(const WatersPicture& picture, Cell cell)
{
    const battleship::Draft known =
        picture.fleet ? battleship::toDraft(*picture.fleet) : picture.shots.wrecks();
    const auto slot = battleship::slotAt(known, cell);
    return slot ? shipName(shipClassOf(picture.shots.rules(), *slot)) : QString();
}

} // namespace

QString CellWords::describe(const WatersPicture& picture, Cell cell)
{
    const QString ship = shipNameAt(picture, cell);
    switch (picture.shots.marks()[cell]) {
    case battleship::Mark::Unknown: return ship.isEmpty() ? describeOpenCell(picture, cell) : ship;
    case battleship::Mark::Miss: return tr("miss");
    case battleship::Mark::Hit: return ship.isEmpty() ? tr("hit") : tr("hit") + ", " + ship;
    case battleship::Mark::Sunk: return tr("sunk") + ", " + ship;
    case battleship::Mark::Water: return tr("known water");
    }
    return {};
}

QString CellWords::describeOpenCell(const WatersPicture& picture, Cell cell)
{
    QStringList facts{picture.fleet ? tr("water") : tr("unknown")};
    if (std::ranges::find(picture.targets, cell) != picture.targets.end())
        facts.append(tr("target", "a cell marked for the next volley"));
    if (!picture.fleet && battleship::isDiagonalToHit(picture.shots, cell))
        facts.append(tr("ruled out diagonally"));
    if (const auto note = picture.notes.find(cell); note != picture.notes.end())
        facts.append(note->second == battleship::Note::Ship ? tr("noted as a ship") : tr("noted as water"));
    if (picture.odds)
        facts.append(kit::percentText(picture.odds->chanceAt(cell)));
    if (std::ranges::find(picture.hints, cell) != picture.hints.end())
        facts.append(tr("hint"));
    return facts.join(", ");
}

} // namespace gridfire::ui::battleship_view
