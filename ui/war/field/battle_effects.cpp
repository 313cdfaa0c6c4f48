#include "common/overloaded.h"
#include "ui/board/effect.h"
#include "ui/war/field/battlefield_scene.h"

namespace gridfire::ui::war_view {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds kNumberDuration{900};

/// Opaque until the last quarter.
qreal lateFade(qreal progress)
{
    return std::min(1.0, 4 * (1 - progress));
}

void playNumber(BattlefieldScene& scene, Cell cell, const QString& text, const QColor& colour)
{
    const QRectF square = board::cellRect(cell);
    board::Effect::play(scene, square.adjusted(-8, -2, 8, -14), kNumberDuration,
                        [=, &scene](QPainter& painter, qreal progress) {
                            painter.setOpacity(lateFade(progress));
                            paintBadge(painter, scene.art(), square.center() - QPointF(0, 5 + 7 * progress),
                                       text, colour, 12);
                        });
}

void playDamage(BattlefieldScene& scene, Cell cell, int damage)
{
    const auto blast = [&scene, cell](QPainter& painter, qreal progress) {
        board::drawBlast(painter, scene.art(), middleOf(cell), progress);
    };
    board::Effect::play(scene, board::grownBy(board::cellRect(cell), board::kCellSide / 2), milliseconds(480),
                        blast);
    playNumber(scene, cell, damageText(damage), fieldColours().gold);
}

/// A destroyed unit sinks and fades under its smoke.
void playWreck(BattlefieldScene& scene, const war::UnitHit& hit)
{
    const QRectF square = board::cellRect(hit.unit.cell);
    const QString art = unitArt(hit.unit.type, armyOf(hit.seat, scene.observation().seat));
    board::Effect::play(
        scene, board::grownBy(square, 8), kNumberDuration,
        [&scene, square, art](QPainter& painter, qreal progress) {
            painter.setOpacity(1 - board::phaseOf(progress, 0.1, 0.6));
            scene.art().draw(painter, art, square.translated(0, 4 * progress));
            painter.setOpacity(0.7 * lateFade(progress) * board::phaseOf(progress, 0.1, 0.3));
            for (const int puff : {-1, 0, 1})
                board::drawPuff(painter, scene.art(),
                                square.center() + QPointF(8 * puff, 6 - (18 - 5 * std::abs(puff)) * progress),
                                8, QColor(0x4a4a50));
        });
}

/// A shell flies in an arc above its shadow, and anything else straight.
void playShot(BattlefieldScene& scene, const war::Attack& attack, milliseconds duration)
{
    const QLineF course(middleOf(attack.from), middleOf(attack.target));
    const qreal lob = attack.block ? 0.3 * course.length() : 0;
    const auto trailAt = [course, lob](qreal progress) {
        QPolygonF trail;
        for (const qreal lag : {0.24, 0.16, 0.08, 0.0}) {
            const qreal share = std::max(0.0, progress - lag);
            trail << course.pointAt(share) - QPointF(0, 4 * lob * share * (1 - share));
        }
        return trail;
    };
    const auto extent = [course, trailAt](qreal progress) {
        return board::grownBy(QPolygonF(trailAt(progress) << course.pointAt(progress)).boundingRect(), 5);
    };
    board::Effect::play(scene, extent, duration, [course, trailAt](QPainter& painter, qreal progress) {
        kit::drawDisc(painter, course.pointAt(progress), 2.5, QColor(0, 0, 0, 60));
        const QPolygonF trail = trailAt(progress);
        paintLine(painter, trail, QPen(fieldColours().gold, 2.5));
        kit::drawDisc(painter, trail.back(), 3, QColor(0x2a2420));
    });
}

} // namespace

void playEffect(BattlefieldScene& scene, const war::SeenEvent& event, milliseconds duration)
{
    std::visit(Overloaded{
                   [&](const war::Stepped& step) { scene.glide(step.from, step.to, duration); },
                   [&](const war::Attacked& attacked) { playShot(scene, attacked.attack, duration); },
                   [&](const war::UnitHit& hit) {
                       if (hit.unit.hp == 0)
                           playWreck(scene, hit);
                       playDamage(scene, hit.unit.cell, hit.damage);
                   },
                   [&](const war::BaseHit& hit) { playDamage(scene, hit.cell, hit.damage); },
                   [&](const war::Repaired& mended) {
                       playNumber(scene, mended.unit.cell, '+' + QString::number(mended.gain),
                                  fieldColours().own);
                   },
                   [&](const war::VillageTaken& taken) {
                       const war::Observation& view = scene.observation();
                       playNumber(scene, taken.cell, '+' + QString::number(view.rules.villageIncome),
                                  inkOf(armyOf(taken.seat, view.seat)));
                   },
                   [](const auto& /*other*/) {},
               },
               event);
}

std::optional<kit::Sound> lastSoundOf(const war::SeenEvents& events, bool celebrated)
{
    std::optional<kit::Sound> last;
    const Overloaded hear{
        [&](const war::Built&) { last = kit::Sound::Place; },
        [&](const war::VillageTaken&) { last = kit::Sound::Place; },
        [&](const war::Upgraded&) { last = kit::Sound::Place; },
        [&](const war::Stepped&) { last = kit::Sound::Step; },
        [&](const war::Attacked&) { last = kit::Sound::Gunfire; },
        [&](const war::UnitHit& hit) { last = hit.unit.hp == 0 ? kit::Sound::Sunk : last; },
        [&](const war::BaseHit&) { last = kit::Sound::Hit; },
        [&](const war::GameEnded&) { last = celebrated ? kit::Sound::Victory : kit::Sound::Defeat; },
        [](const auto& /*silent*/) {},
    };
    for (const war::SeenEvent& event : events)
        std::visit(hear, event);
    return last;
}

} // namespace gridfire::ui::war_view
