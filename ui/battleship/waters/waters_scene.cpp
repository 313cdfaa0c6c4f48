#include "ui/battleship/waters/waters_scene.h"

#include "ui/battleship/waters/cell_words.h"
#include "ui/battleship/waters/naval_effects.h"
#include "ui/battleship/waters/sea_painter.h"
#include "ui/battleship/waters/sights.h"
#include "ui/board/layer.h"
#include "ui/kit/widgets/percent.h"

#include <QPainter>

#include <algorithm>

namespace gridfire::ui::battleship_view {

WatersScene::WatersScene(const battleship::Rules& rules)
    : board::BoardScene(rules.board), picture_{battleship::HitMap(rules)}, seen_(picture_),
      looks_(rules.board)
{
    setSceneRect(sceneRect().united(board::grownBy(boardRect(), kFrameWidth + 1)));
    addItem(new board::Layer(sceneRect(), [this](QPainter& painter, const QRectF& exposed) {
        drawShips(painter, exposed);
        if (role_ != WatersRole::Idle && !boardRect().contains(exposed))
            drawFrame(painter, art(), boardRect(), colourOf(role_));
    }));
    // An item for each cell lets the view leave out those between two changes that are far apart.
    for (const Cell cell : board().cells()) {
        addItem(new board::Layer(board::cellRect(cell), [this, cell](QPainter& painter, const QRectF&) {
            drawCell(painter, cell);
        }));
    }
    connect(&barrage_, &Barrage::launched, this, &WatersScene::launchShell);
    connect(&barrage_, &Barrage::landed, this, &WatersScene::landShell);
    connect(&barrage_, &Barrage::ended, this, &WatersScene::lastShellLanded);
}

void WatersScene::show(WatersPicture picture)
{
    if (picture.shots != picture_.shots) {
        barrage_.clear();
        delete shell_;
    }
    picture_ = std::move(picture);
    refresh();
    emit cellsChanged();
}

void WatersScene::play(WatersPicture picture, Tempo tempo)
{
    const auto& shots = picture.shots.shots();
    const auto [oldEnd, firstNew] = std::ranges::mismatch(picture_.shots.shots(), shots);
    const int added = static_cast<int>(shots.end() - firstNew);
    if (added == 0 || oldEnd != picture_.shots.shots().end()) {
        show(std::move(picture));
        return;
    }
    picture_ = std::move(picture);
    tempo_ = tempo;
    barrage_.add(added, tempo.flight);
    refresh();
    emit cellsChanged();
}

void WatersScene::launchShell(std::chrono::milliseconds flight)
{
    const Cell target = picture_.shots.shots().rbegin()[barrage_.airborne() - 1].cell;
    // The player's guns are below the board and the enemy's above it, on the far side for a long flight.
    const QPointF guns(boardRect().width() * (2 * target.x < board().width ? 0.9 : 0.1),
                       seen_.fleet ? sceneRect().top() : sceneRect().bottom());
    shell_ = playShell(*this, guns, target, flight);
    emit shellLaunched();
}

void WatersScene::landShell()
{
    const battleship::Shot shot = picture_.shots.shots().rbegin()[barrage_.airborne()];
    delete shell_;
    refresh();
    animate(shot, tempo_.impact);
    emit shellLanded(shot);
}

void WatersScene::animate(const battleship::Shot& shot, std::chrono::milliseconds impact)
{
    if (impact.count() == 0)
        return;
    if (shot.wreck)
        playSinking(*this, shot, shipClassOf(picture_.shots.rules(), shot.wreck->slot), impact);
    else if (shot.answer == battleship::Answer::Hit)
        playFire(*this, shot.cell, impact);
    else
        playSplash(*this, shot.cell, impact);
}

void WatersScene::refresh()
{
    WatersPicture next = shellsInFlight() ? beforeLanding(picture_, barrage_.airborne(), seen_) : picture_;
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
            sea.wreck(shipClassOf(rules, slot), place);
        else
            sea.ship(shipClassOf(rules, slot), place);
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
        drawSight(painter, art(), cell, Sight::Target);
    else if (look.hint)
        drawSight(painter, art(), cell, Sight::Hint);
    else if (pointed && role_ == WatersRole::Target && look.mark == battleship::Mark::Unknown)
        drawSight(painter, art(), cell, Sight::Aim);
    if (numbered)
        sea.figure(cell, kit::percentText(*look.chance));
}

QString WatersScene::describe(Cell cell) const
{
    return CellWords::describe(picture_, cell);
}

} // namespace gridfire::ui::battleship_view
