#include "ui/battleship/waters/naval_effects.h"

#include "ui/battleship/waters/sea_painter.h"

#include <cmath>
#include <numbers>

namespace gridfire::ui::battleship_view {
namespace {

using board::easedOut;
using board::kCellSide;
using board::phaseOf;
using std::chrono::milliseconds;

constexpr int kSplashesToAFire = 3; ///< In length of time.

/// It has to show on open water and on spent.
QColor foamColour()
{
    const kit::Theme& theme = kit::currentTheme();
    return theme.look == kit::Look::Dark ? 0xe8f6ff : theme.onPaper() ? 0x6f93dd : 0x8fd6ff;
}

/// 0 at both ends, 1 halfway.
qreal arch(qreal progress)
{
    return 4 * progress * (1 - progress);
}

QPointF shellAt(const QLineF& course, qreal progress)
{
    const qreal share = std::max(0.0, progress);
    return course.pointAt(share) - QPointF(0.12 * course.dx(), 0.3 * course.length()) * arch(share);
}

// These three paint around the origin.

void drawRipple(QPainter& painter, qreal progress)
{
    if (progress <= 0 || progress >= 1)
        return;
    kit::drawDisc(painter, {}, 3 + 0.62 * kCellSide * easedOut(progress), Qt::NoBrush,
                  QPen(kit::withAlpha(foamColour(), 1 - progress), 3.4 - 2 * progress));
}

/// A column of water that rises and falls back.
void drawPlume(QPainter& painter, qreal progress)
{
    const qreal swell = arch(0.12 + 0.88 * easedOut(progress));
    for (const auto& [colour, edge] : {std::pair(QColor(0x3f9ade), 1.3), std::pair(QColor(Qt::white), 0.0)}) {
        for (const auto& [across, height] :
             {std::pair(-9.0, 16.0), std::pair(9.0, 20.0), std::pair(0.0, 33.0)}) {
            for (const qreal level : {0.0, 0.25, 0.5, 0.75, 1.0}) {
                const QPointF blob(across * (0.5 + level * (0.4 + progress)), -height * level * swell);
                kit::drawDisc(painter, blob, (8.5 - 5 * level + edge) * swell, colour);
            }
        }
    }
}

void drawSplash(QPainter& painter, qreal progress)
{
    drawRipple(painter, phaseOf(progress, 0, 0.7));
    drawRipple(painter, phaseOf(progress, 0.3, 1));
    board::drawSpray(painter, phaseOf(progress, 0, 0.7), foamColour());
    drawPlume(painter, phaseOf(progress, 0, 0.85));
}

constexpr board::Flipbook kSplash{"splash", 24, kCellSide, drawSplash};
constexpr board::Flipbook kRipple{"ripple", 14, 0.75 * kCellSide, drawRipple};

/// Puffs that rise from `source` one after another.
void drawSmoke(QPainter& painter, const kit::Art& art, QPointF source, qreal progress)
{
    for (const qreal start : {0.05, 0.22, 0.39, 0.56}) {
        const qreal age = phaseOf(progress, start, start + 0.44);
        const QPointF drift(14 * age + 4 * std::sin(30 * start + 5 * age), -8 - 26 * age);
        board::drawPuff(painter, art, source + drift, 3 + 7 * age, kit::withAlpha(0x77808c, 0.6 * arch(age)));
    }
}

/// `height` is 1 for the flame of a hit. It grows in whole steps, so that a few cached sizes serve every
/// frame.
void drawFlame(QPainter& painter, const kit::Art& art, Cell cell, qreal height)
{
    constexpr qreal kSteps = 12;
    const QRectF still = flameRect(cell);
    const qreal scale = std::round(height * kSteps) / kSteps;
    QRectF flame(0, 0, still.width() * std::min(scale, 0.6 + 0.4 * scale), still.height() * scale);
    flame.moveCenter({still.center().x(), still.bottom() - flame.height() / 2});
    art.draw(painter, "battleship/hit", flame);
}

qreal flicker(qreal progress)
{
    return 0.65 + 0.35 * std::sin(16 * std::numbers::pi * progress);
}

/// Is given no ship, so it cannot tell which was hit.
void playFire(board::BoardScene& scene, Cell cell, milliseconds impact)
{
    const QRectF square = board::cellRect(cell);
    const auto frame = [&scene, cell, centre = square.center()](QPainter& painter, qreal progress) {
        drawSmoke(painter, scene.art(), centre, progress);
        drawFlame(painter, scene.art(), cell, 1 + 0.55 * flicker(progress) * (1 - progress * progress));
        board::drawBlast(painter, scene.art(), centre, phaseOf(progress, 0, 0.28));
    };
    board::Effect::play(scene, square.adjusted(-20, -26, 20, 20), kSplashesToAFire * impact, frame);
}

/// Blasts run along the hull from where the shot struck, and the ship settles into its wreck.
void playSinking(board::BoardScene& scene, const battleship::Shot& shot, const QString& drawing,
                 milliseconds impact)
{
    const QRectF place = shipRect(shot.wreck->ship);
    const auto frame = [&scene, place, drawing, struck = shot.cell,
                        decks = shot.wreck->ship.cells()](QPainter& painter, qreal progress) {
        const qreal settled = phaseOf(progress, 0.5, 0.9);
        const qreal shudder = 1.8 * std::sin(90 * progress) * (1 - phaseOf(progress, 0.3, 0.5));
        SeaPainter sea(painter, scene.art());
        painter.setOpacity(1 - settled);
        sea.blaze(place);
        sea.ship(drawing, place.translated(shudder, 4 * settled - shudder));
        painter.setOpacity(1);

        for (const Cell deck : decks) {
            const QPointF centre = board::cellRect(deck).center();
            const qreal start = 0.36 * manhattanDistance(deck, struck) / static_cast<qreal>(decks.size());
            kRipple.draw(painter, scene.art(), centre, phaseOf(progress, 0.58 + start / 3, 0.88 + start / 3));
            drawSmoke(painter, scene.art(), centre, phaseOf(progress, start, start + 0.66));
            if (progress > start)
                drawFlame(painter, scene.art(), deck,
                          (0.6 + 0.5 * flicker(progress + start)) * (1 - settled));
            board::drawBlast(painter, scene.art(), centre, phaseOf(progress, start, start + 0.3));
        }
    };
    board::Effect::play(scene, place.adjusted(-20, -26, 20, 20), kSplashesToAFire * impact, frame);
}

} // namespace

board::Effect* playShell(board::BoardScene& scene, QPointF guns, Cell target, milliseconds flight)
{
    constexpr qreal kTrail = 0.16;
    constexpr int kPuffs = 24;
    const QLineF course(guns, board::cellRect(target).center());
    const auto extent = [course](qreal progress) {
        const QPolygonF trail{shellAt(course, progress), shellAt(course, progress - kTrail / 2),
                              shellAt(course, progress - kTrail)};
        return board::grownBy(trail.boundingRect(), 12);
    };
    const auto frame = [&scene, course](QPainter& painter, qreal progress) {
        const qreal radius = 4.5 + 3 * arch(progress); // Nearer the eye at the top of its arc.
        const QColor glow = kit::currentTheme().onPaper() ? kit::currentTheme().danger : QColor(0xffb02e);
        for (int puff = kPuffs - 1; puff >= 0; --puff) {
            const qreal left = 1 - qreal(puff) / kPuffs;
            board::drawPuff(painter, scene.art(), shellAt(course, progress - kTrail * (1 - left)),
                            radius * (0.3 + 0.7 * left), kit::withAlpha(glow, left * left));
        }
        board::drawPuff(painter, scene.art(), shellAt(course, progress), radius - 2, Qt::white);
    };
    return board::Effect::play(scene, extent, flight, frame);
}

void playRefusal(board::BoardScene& scene, Cell cell)
{
    constexpr milliseconds kOnShow{650};
    board::Effect::play(scene, board::cellRect(cell), kOnShow, [&scene, cell](QPainter& painter, qreal) {
        SeaPainter(painter, scene.art()).sight(Sight::Barred, cell);
    });
}

void playImpact(board::BoardScene& scene, const battleship::Rules& rules, const battleship::Shot& shot,
                milliseconds impact)
{
    if (impact.count() == 0)
        return;
    if (shot.wreck)
        return playSinking(scene, shot, shipArt(rules, shot.wreck->slot), impact);
    if (shot.answer == battleship::Answer::Hit)
        return playFire(scene, shot.cell, impact);
    const QPointF centre = board::cellRect(shot.cell).center();
    const auto frame = [&scene, centre](QPainter& painter, qreal progress) {
        kSplash.draw(painter, scene.art(), centre, progress);
    };
    board::Effect::play(scene, board::grownBy({centre, centre}, kSplash.reach), impact, frame);
}

} // namespace gridfire::ui::battleship_view
