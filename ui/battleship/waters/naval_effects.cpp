#include "ui/battleship/waters/naval_effects.h"

#include "ui/battleship/waters/sea_painter.h"
#include "ui/board/particles.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace gridfire::ui::battleship_view {
namespace {

using board::easedOut;
using board::kCellSide;
using board::phaseOf;
using std::chrono::milliseconds;

bool onPaper()
{
    return kit::currentTheme().look == kit::Look::Paper;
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

void drawRipple(QPainter& painter, const QRectF& around, qreal progress)
{
    if (progress <= 0 || progress >= 1)
        return;
    const QRectF ring = board::grownBy(around, 0.72 * kCellSide * easedOut(progress));
    const qreal radius = std::min(ring.width(), ring.height()) / 2;
    painter.setPen(
        QPen(kit::withAlpha(kit::currentTheme().boardInk, 0.9 * (1 - progress)), 3 - 2 * progress));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(ring, radius, radius);
}

/// A column of water that rises and falls back.
void drawPlume(QPainter& painter, QPointF centre, qreal progress)
{
    if (progress >= 1)
        return;
    const QColor foam = onPaper() ? QColor(0x9db8ea) : QColor(0xf2faff);
    const qreal swell = arch(0.12 + 0.88 * easedOut(progress));
    for (const auto& [across, height] : {std::pair(-8.0, 15.0), std::pair(8.0, 18.0), std::pair(0.0, 30.0)}) {
        for (const qreal level : {0.0, 0.35, 0.7, 1.0}) {
            const QPointF blob = centre + QPointF(across * (0.6 + level * progress), -height * level * swell);
            board::drawDisc(painter, blob, (8.5 - 4.5 * level) * swell, foam);
        }
    }
}

/// Puffs that rise from `source` one after another.
void drawSmoke(QPainter& painter, QPointF source, qreal progress)
{
    const QColor smoke = onPaper() ? QColor(0x7d86a8) : QColor(0xaab2ba);
    for (const qreal start : {0.05, 0.22, 0.39, 0.56}) {
        const qreal age = phaseOf(progress, start, start + 0.44);
        const QPointF drift(14 * age + 4 * std::sin(30 * start + 5 * age), -8 - 26 * age);
        board::drawDisc(painter, source + drift, 3 + 7 * age, kit::withAlpha(smoke, 0.5 * arch(age)));
    }
}

/// `height` is 1 for the flame of a hit. It grows in whole steps, so that a few cached sizes serve every frame.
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

} // namespace

board::Effect* playShell(board::BoardScene& scene, QPointF guns, Cell target, milliseconds flight)
{
    constexpr qreal kTrail = 0.2;
    constexpr int kPuffs = 14;
    const QLineF course(guns, board::cellRect(target).center());
    const auto extent = [course](qreal progress) {
        const QPolygonF trail{shellAt(course, progress), shellAt(course, progress - kTrail / 2),
                              shellAt(course, progress - kTrail)};
        return board::grownBy(trail.boundingRect(), 12);
    };
    return board::Effect::play(scene, extent, flight, [course](QPainter& painter, qreal progress) {
        const qreal radius = 3.5 + 3 * arch(progress); // Nearer the eye at the top of its arc.
        const QColor trail = onPaper() ? kit::currentTheme().danger : QColor(0xffd27a);
        for (int puff = kPuffs; puff > 0; --puff) {
            const qreal age = qreal(puff) / kPuffs;
            const QLineF stretch(shellAt(course, progress - kTrail * age),
                                 shellAt(course, progress - kTrail * (age - 1.0 / kPuffs)));
            painter.setPen(QPen(kit::withAlpha(trail, 0.9 - 0.8 * age), 1.8 * radius * (1.1 - age),
                                Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(stretch);
        }
        board::drawDisc(painter, shellAt(course, progress), radius + 1.5, trail);
        board::drawDisc(painter, shellAt(course, progress), radius - 0.5, Qt::white);
    });
}

void playSplash(board::BoardScene& scene, Cell cell, milliseconds impact)
{
    const QPointF centre = board::cellRect(cell).center();
    const QRectF point(centre, centre);
    board::Effect::play(
        scene, board::grownBy(point, kCellSide), impact, [=](QPainter& painter, qreal progress) {
            drawRipple(painter, board::grownBy(point, 4), phaseOf(progress, 0, 0.75));
            drawRipple(painter, point, phaseOf(progress, 0.3, 1));
            board::drawSpray(painter, centre, phaseOf(progress, 0, 0.7), kit::currentTheme().boardInk);
            drawPlume(painter, centre, phaseOf(progress, 0, 0.85));
        });
}

void playFire(board::BoardScene& scene, Cell cell, milliseconds impact)
{
    constexpr int kSplashesLong = 3;
    const QPointF centre = board::cellRect(cell).center();
    const QRectF bounds = board::cellRect(cell).adjusted(-20, -28, 20, 20);
    board::Effect::play(
        scene, bounds, kSplashesLong * impact, [&scene, centre](QPainter& painter, qreal progress) {
            drawSmoke(painter, centre, progress);
drawFlame(painter, scene.art(), board::cellUnder(centre), 1 + 0.55 * flicker(progress) * (1 - progress * progress));
            board::drawBlast(painter, centre, phaseOf(progress, 0, 0.28));
        });
}

void playSinking(board::BoardScene& scene, const battleship::Shot& shot, ShipClass shipClass,
                 milliseconds impact)
{
    constexpr int kSplashesLong = 3;
    const QRectF place = shipRect(shot.wreck->ship);
    const auto frame = [&scene, place, shipClass, struck = shot.cell,
                        decks = shot.wreck->ship.cells()](QPainter& painter, qreal progress) {
        const qreal sunk = phaseOf(progress, 0.45, 0.92);
        drawRipple(painter, board::grownBy(place, -8), phaseOf(progress, 0.45, 0.85));
        drawRipple(painter, board::grownBy(place, -12), phaseOf(progress, 0.62, 1));

        painter.save();
        painter.setOpacity(1 - sunk * sunk);
        painter.setPen(Qt::NoPen);
        painter.setBrush(onPaper() ? QColor(0xf6d9cc)
                                   : kit::blend(0xc2401c, 0x2b1a22, phaseOf(progress, 0, 0.7)));
        painter.drawRoundedRect(board::grownBy(place, -1), 7, 7);
        const qreal shudder = 1.6 * std::sin(90 * progress) * (1 - phaseOf(progress, 0.3, 0.5));
        painter.translate(place.center() + QPointF(shudder, -shudder));
        painter.rotate(16 * sunk / static_cast<qreal>(decks.size()));
        painter.scale(1 - 0.12 * sunk, 1 - 0.12 * sunk);
        SeaPainter(painter, scene.art()).ship(shipClass, place.translated(-place.center()));
        painter.restore();

        for (const Cell deck : decks) {
            const QPointF centre = board::cellRect(deck).center();
            const qreal start = 0.36 * manhattanDistance(deck, struck) / static_cast<qreal>(decks.size());
            drawSmoke(painter, centre, phaseOf(progress, start, start + 0.66));
            if (progress < start)
                continue;
            drawFlame(painter, scene.art(), deck, (0.7 + 0.5 * flicker(progress + start)) * (1 - sunk));
            board::drawBlast(painter, centre, phaseOf(progress, start, start + 0.3));
        }
    };
    board::Effect::play(scene, board::grownBy(place, 0.7 * kCellSide), kSplashesLong * impact, frame);
}

} // namespace gridfire::ui::battleship_view
