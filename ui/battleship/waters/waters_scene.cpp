#include "ui/battleship/waters/waters_scene.h"

#include "ui/battleship/waters/naval_effects.h"
#include "ui/battleship/waters/sea_painter.h"
#include "ui/kit/widgets/widgets.h"

namespace gridfire::ui::battleship_view {
namespace {

constexpr qreal kFrameWidth = 5;

/// What the frame around a board that has a role covers.
std::array<QRectF, 4> frameSides(const QRectF& board)
{
    const QRectF outer = board::grownBy(board, kFrameWidth);
    return {QRectF(outer.topLeft(), QPointF(outer.right(), board.top())),
            QRectF(outer.topLeft(), QPointF(board.left(), outer.bottom())),
            QRectF(QPointF(outer.left(), board.bottom()), outer.bottomRight()),
            QRectF(QPointF(board.right(), outer.top()), outer.bottomRight())};
}

} // namespace

WatersScene::WatersScene(const battleship::Rules& rules)
    : board::BoardScene(rules.board), picture_{battleship::HitMap(rules)}, seen_(picture_),
      looks_(rules.board)
{
    setSceneRect(sceneRect().united(board::grownBy(boardRect(), kFrameWidth + 1)));
    addItem(new board::Layer(sceneRect(), [this](QPainter& painter, const QRectF& exposed) {
        drawShips(painter, exposed);
        if (role_ == WatersRole::Idle || boardRect().contains(exposed))
            return;
        const QColor colour = colourOf(role_);
        for (const QRectF& side : frameSides(boardRect()))
            art().draw(painter, "frame" + colour.name(), side,
                       [&](QPainter& canvas) { kit::drawBox(canvas, side, kFrameWidth / 2, colour); });
    }));
    // An item for each cell lets the view leave out those between two changes that are far apart.
    for (const Cell cell : board().cells()) {
        addItem(new board::Layer(board::cellRect(cell), [this, cell](QPainter& painter, const QRectF&) {
            drawCell(painter, cell);
        }));
    }
}

void WatersScene::show(WatersPicture picture, WatersPicture seen)
{
    picture_ = std::move(picture);
    draw(std::move(seen));
    emit cellsChanged();
}

void WatersScene::launchShell(Cell target, std::chrono::milliseconds flight)
{
    // The player's guns are below the board and the enemy's above it, on the far side for a long flight.
    const QPointF guns(boardRect().width() * (2 * target.x < board().width ? 0.9 : 0.1),
                       seen_.fleet ? sceneRect().top() : sceneRect().bottom());
    shell_ = playShell(*this, guns, target, flight);
}

void WatersScene::landShell(const battleship::Shot& shot, WatersPicture seen,
                            std::chrono::milliseconds impact)
{
    delete shell_;
    draw(std::move(seen));
    playImpact(*this, seen_.shots.rules(), shot, impact);
}

void WatersScene::draw(WatersPicture next)
{
    Grid<CellLook> looks = looksOf(next);
    for (const Cell cell : board().cells()) {
        if (looks[cell] != looks_[cell])
            update(board::cellRect(cell));
    }
    if (next.fleet != seen_.fleet) {
        for (const auto& fleet : {next.fleet, seen_.fleet}) {
            for (const battleship::Ship& ship : fleet.value_or(battleship::Fleet{}))
                update(shipRect(ship));
        }
    }
    looks_ = std::move(looks);
    seen_ = std::move(next);
    emit seenChanged();
}

void WatersScene::setRole(WatersRole role)
{
    if (std::exchange(role_, role) == role)
        return;
    for (const QRectF& side : frameSides(boardRect()))
        update(side);
    if (const auto cell = pointedCell())
        update(board::cellRect(*cell));
}

void WatersScene::drawGround(QPainter& painter)
{
    SeaPainter(painter, art()).sea(boardRect());
}

void WatersScene::drawShips(QPainter& painter, const QRectF& exposed) const
{
    const battleship::Rules& rules = seen_.shots.rules();
    SeaPainter sea(painter, art());
    for (int slot = 0; slot < rules.shipCount(); ++slot) {
        const auto& wreck = seen_.shots.wrecks()[slot];
        if (!wreck && !seen_.fleet)
            continue;
        const QRectF place = shipRect(wreck ? *wreck : (*seen_.fleet)[slot]);
        if (!exposed.intersects(place))
            continue;
        if (wreck)
            sea.wreck(shipArt(rules, slot), place);
        else
            sea.ship(shipArt(rules, slot), place);
    }
}

void WatersScene::drawCell(QPainter& painter, Cell cell) const
{
    const CellLook& look = looks_[cell];
    const bool pointed = pointedCell() == cell;
    const bool numbered = look.chance && (pointed || (look.numbered && !look.note));
    SeaPainter sea(painter, art());
    sea.tint(cell, look.heat);
    sea.mark(look.mark, cell);
    if (look.dotted && !look.note)
        sea.dotted(cell);
    if (look.note && !numbered)
        sea.note(*look.note, cell);
    if (look.frame != CellLook::Frame::None)
        sea.recentShot(cell, look.frame == CellLook::Frame::Latest, look.mark);
    if (look.target)
        sea.sight(Sight::Target, cell);
    else if (look.hint)
        sea.sight(Sight::Hint, cell);
    else if (pointed && role_ == WatersRole::Target && look.mark == battleship::Mark::Unknown)
        sea.sight(Sight::Aim, cell);
    if (numbered)
        sea.figure(cell, kit::percentText(*look.chance));
}

QString WatersScene::describe(Cell cell) const
{
    const battleship::HitMap& shots = picture_.shots;
    const auto slot = battleship::slotAt(picture_.fleet ? toDraft(*picture_.fleet) : shots.wrecks(), cell);
    QString ship = slot ? shipName(shots.rules(), *slot) : QString();
    switch (shots.marks()[cell]) {
    case battleship::Mark::Miss: return tr("miss");
    case battleship::Mark::Hit: return slot ? tr("hit") + ", " + ship : tr("hit");
    case battleship::Mark::Sunk: return tr("sunk") + ", " + ship;
    case battleship::Mark::Water: return tr("known water");
    case battleship::Mark::Unknown: break;
    }
    if (slot)
        return ship;

    QStringList facts{picture_.fleet ? tr("water") : tr("unknown")};
    if (std::ranges::find(picture_.targets, cell) != picture_.targets.end())
        facts.append(tr("target", "a cell marked for the next volley"));
    if (!picture_.fleet && battleship::isDiagonalToHit(shots, cell))
        facts.append(tr("ruled out diagonally"));
    if (const auto note = picture_.notes.find(cell); note != picture_.notes.end())
        facts.append(note->second == battleship::Note::Ship ? tr("noted as a ship") : tr("noted as water"));
    if (picture_.odds)
        facts.append(kit::percentText(picture_.odds->chanceAt(cell)));
    if (std::ranges::find(picture_.hints, cell) != picture_.hints.end())
        facts.append(tr("hint"));
    return facts.join(", ");
}

} // namespace gridfire::ui::battleship_view
