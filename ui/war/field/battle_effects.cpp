#include "ui/war/field/battle_effects.h"

#include "common/overloaded.h"
#include "ui/board/effect.h"
#include "ui/war/field/field_colours.h"
#include "ui/war/field/strokes.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui::war_view {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds kNumberDuration{900};
constexpr milliseconds kBannerDuration{2000};

/// Opaque until the last quarter.
qreal lateFade(qreal progress)
{
    return std::min(1.0, 4 * (1 - progress));
}

void playNumber(BattlefieldScene& scene, Cell cell, const QString& text, const QColor& colour)
{
    const QRectF square = board::cellRect(cell);
    board::Effect::play(
        scene, square.adjusted(-8, -16, 8, 0), kNumberDuration, [=](QPainter& painter, qreal progress) {
            painter.setOpacity(lateFade(progress));
            paintBadge(painter, square.center() - QPointF(0, 4 + 18 * progress), text, colour, 12);
        });
}

void playDamage(BattlefieldScene& scene, Cell cell, int damage)
{
    board::playBlast(scene, board::cellRect(cell).center());
    playNumber(scene, cell, damageText(damage), fieldColours().enemy);
}

/// A shell flies in an arc, and anything else straight.
void playShot(BattlefieldScene& scene, const war::Attack& attack, milliseconds duration)
{
    const QLineF course(board::cellRect(attack.from).center(), board::cellRect(attack.target).center());
    const qreal lob = attack.block ? 0.7 * board::kCellSide : 0;
    const QRectF bounds =
        (board::cellRect(attack.from) | board::cellRect(attack.target)).adjusted(0, -lob, 0, 0);
    board::Effect::play(scene, bounds, duration, [course, lob](QPainter& painter, qreal progress) {
        QPolygonF trail;
        for (const qreal lag : {0.3, 0.2, 0.1, 0.0}) {
            const qreal share = std::max(0.0, progress - lag);
            trail << course.pointAt(share) - QPointF(0, 4 * lob * share * (1 - share));
        }
        paintLine(painter, trail, QPen(fieldColours().gold, 2.5));
        painter.setBrush(fieldColours().enemy);
        painter.drawEllipse(trail.back(), 3, 3);
    });
}

void playBanner(BattlefieldScene& scene, const QString& text)
{
    const QRectF board = scene.boardRect();
    const QRectF band(board.left(), board.center().y() - 22, board.width(), 44);
    board::Effect::play(scene, band, kBannerDuration, [band, text](QPainter& painter, qreal progress) {
        painter.setOpacity(std::min(10 * progress, lateFade(progress)));
        painter.fillRect(band, fieldColours().own);
        paintLetters(painter, band, text, 20, fieldColours().halo);
    });
}

} // namespace

void playEffect(BattlefieldScene& scene, const war::SeenEvent& event, milliseconds duration)
{
    std::visit(
        Overloaded{
            [&](const war::Stepped& step) { scene.glide(step.from, step.to, duration); },
            [&](const war::Attacked& attacked) { playShot(scene, attacked.attack, duration); },
            [&](const war::UnitHit& hit) { playDamage(scene, hit.unit.cell, hit.damage); },
            [&](const war::BaseHit& hit) { playDamage(scene, hit.cell, hit.damage); },
            [&](const war::Repaired& mended) {
                playNumber(scene, mended.unit.cell, '+' + QString::number(mended.gain), fieldColours().own);
            },
            [&](const war::VillageTaken& taken) {
                const war::Observation& view = scene.observation();
                playNumber(scene, taken.cell, '+' + QString::number(view.rules.villageIncome),
                           taken.seat == view.seat ? fieldColours().own : fieldColours().enemy);
            },
            [&](const war::EventAnnounced& announced) { playBanner(scene, eventCry(announced.event)); },
            [](const auto& /*other*/) {},
        },
        event);
}

} // namespace gridfire::ui::war_view
