#include "ui/battleship/waters/waters_scene.h"

#include "ui/battleship/waters/sea_painter.h"
#include "ui/board/effect.h"
#include "ui/board/layer.h"
#include "ui/kit/widgets/percent.h"

#include <QPainter>

namespace gridfire::ui::battleship_view {

int latestVolley(const std::vector<battleship::Event>& events, Seat shooter)
{
    const auto isShot = [shooter](const battleship::Event& event) {
        return event.seat == shooter && event.shot;
    };
    const auto last = std::find_if(events.rbegin(), events.rend(), isShot);
    return static_cast<int>(std::find_if_not(last, events.rend(), isShot) - last);
}

WatersScene::WatersScene(const battleship::Rules& rules)
    : board::BoardScene(rules.board), picture_{battleship::HitMap(rules)}
{
    addItem(new board::Layer(sceneRect(), [this](QPainter& painter, const QRectF& exposed) {
        drawOdds(painter, exposed);
        drawShips(painter, exposed);
        drawMarks(painter, exposed);
    }));
}

void WatersScene::show(WatersPicture picture)
{
    picture_ = std::move(picture);
    update();
    emit cellsChanged();
}

void WatersScene::drawGround(QPainter& painter)
{
    SeaPainter(painter, art()).sea(boardRect());
}

void WatersScene::drawOdds(QPainter& painter, const QRectF& exposed) const
{
    if (!picture_.odds)
        return;
    const std::vector<Cell> open = picture_.shots.cellsMarked(battleship::Mark::Unknown);
    // The scale ends at the best cell, or a board of single-figure chances would be one flat colour.
    double best = 0;
    for (const Cell cell : open)
        best = std::max(best, picture_.odds->chanceAt(cell));
    SeaPainter sea(painter, art());
    for (const Cell cell : open) {
        const double chance = picture_.odds->chanceAt(cell);
        if (exposed.intersects(board::cellRect(cell)))
            sea.heat(cell, best > 0 ? chance / best : 0,
                     picture_.notes.contains(cell) ? "" : kit::percentText(chance));
    }
}

void WatersScene::drawShips(QPainter& painter, const QRectF& exposed) const
{
    const battleship::Rules& rules = picture_.shots.rules();
    SeaPainter sea(painter, art());
    for (int slot = 0; slot < rules.shipCount(); ++slot) {
        const auto& wreck = picture_.shots.wrecks()[slot];
        if (!wreck && !picture_.fleet)
            continue;
        const QRectF place = shipRect(wreck ? *wreck : (*picture_.fleet)[slot]);
        if (!exposed.intersects(place))
            continue;
        if (wreck)
            sea.wreck(shipClassOf(rules, slot), place);
        else
            sea.ship(shipClassOf(rules, slot), place);
    }
}

void WatersScene::drawMarks(QPainter& painter, const QRectF& exposed) const
{
    SeaPainter sea(painter, art());
    for (const Cell cell : board().cells()) {
        if (exposed.intersects(board::cellRect(cell)))
            sea.mark(picture_.shots.marks()[cell], cell);
    }
    for (const auto& [cell, note] : picture_.notes)
        sea.note(note, cell);
    const auto& shots = picture_.shots.shots();
    for (int back = 0; back < picture_.volley && back < std::ssize(shots); ++back)
        sea.recentShot(shots.rbegin()[back].cell, back == 0);
    if (picture_.hint)
        sea.hint(*picture_.hint);
}

void WatersScene::animate(const battleship::Shot& shot)
{
    if (shot.answer == battleship::Answer::Miss) {
        board::playSplash(*this, board::cellRect(shot.cell).center());
        return;
    }
    if (!shot.wreck) {
        board::playBlast(*this, board::cellRect(shot.cell).center());
        return;
    }

    // The ship, whole for a moment, rolls over and fades into its wreck.
    constexpr std::chrono::milliseconds kSinking{950};
    const QRectF place = shipRect(shot.wreck->ship);
    const ShipClass shipClass = shipClassOf(picture_.shots.rules(), shot.wreck->slot);
    const QRectF bounds =
        place.adjusted(-board::kCellSide, -board::kCellSide, board::kCellSide, board::kCellSide);
    board::Effect::play(*this, bounds, kSinking, [this, place, shipClass](QPainter& painter, qreal progress) {
        painter.translate(place.center());
        painter.rotate(7 * progress);
        painter.scale(1 - 0.2 * progress, 1 - 0.2 * progress);
        SeaPainter(painter, art())
            .ship(shipClass, place.translated(-place.center()), 1 - progress * progress);
    });
    for (const Cell deck : shot.wreck->ship.cells())
        board::playBlast(*this, board::cellRect(deck).center());
}

QString WatersScene::describe(Cell cell) const
{
    const QString ship = shipNameAt(cell);
    switch (picture_.shots.marks()[cell]) {
    case battleship::Mark::Unknown: return ship.isEmpty() ? describeOpenCell(cell) : ship;
    case battleship::Mark::Miss: return tr("miss");
    case battleship::Mark::Hit: return ship.isEmpty() ? tr("hit") : tr("hit") + ", " + ship;
    case battleship::Mark::Sunk: return tr("sunk") + ", " + ship;
    case battleship::Mark::Water: return tr("known water");
    }
    return {};
}

QString WatersScene::describeOpenCell(Cell cell) const
{
    QStringList facts{picture_.fleet ? tr("water") : tr("unknown")};
    if (const auto note = picture_.notes.find(cell); note != picture_.notes.end())
        facts.append(note->second == battleship::Note::Ship ? tr("noted as a ship") : tr("noted as water"));
    if (picture_.odds)
        facts.append(kit::percentText(picture_.odds->chanceAt(cell)));
    if (picture_.hint == cell)
        facts.append(tr("hint"));
    return facts.join(", ");
}

QString WatersScene::shipNameAt(Cell cell) const
{
    const battleship::Draft known =
        picture_.fleet ? battleship::toDraft(*picture_.fleet) : picture_.shots.wrecks();
    const auto slot = battleship::slotAt(known, cell);
    return slot ? shipName(shipClassOf(picture_.shots.rules(), *slot)) : QString();
}

} // namespace gridfire::ui::battleship_view
