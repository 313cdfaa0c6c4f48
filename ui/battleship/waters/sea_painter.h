#pragma once

#include "ui/battleship/waters/ship_class.h"
#include "ui/battleship/waters/waters_picture.h"
#include "ui/kit/theme/art.h"

namespace gridfire::ui::battleship_view {

void drawCross(QPainter& painter, const QRectF& square, const QPen& pen);

QRectF shipRect(const battleship::Ship& ship);
/// Where the flame of a hit stands.
QRectF flameRect(Cell cell);

QColor colourOf(WatersRole role);

enum class Sight {
    Aim,    ///< Under the pointer: a thin ring.
    Target, ///< Chosen: full cross-hairs.
    Hint,   ///< Advised: a diamond.
    Barred, ///< Not now, or not here: a struck-out ring.
};

/// Draws the pieces of Battleship in the current theme, each from the art's cache. No two marks share a
/// shape.
class SeaPainter {
public:
    SeaPainter(QPainter& painter, const kit::Art& art)
        : painter_(painter), art_(art), theme_(kit::currentTheme())
    {
    }

    void sea(const QRectF& area);
    /// Upright if `place` is taller than it is wide.
    void ship(const QString& drawing, const QRectF& place, qreal opacity = 1);
    void wreck(const QString& drawing, const QRectF& place);
    /// Behind a ship that is going down.
    void blaze(const QRectF& place);
    /// Where a ship in hand would land: plain and green if it may, hatched and red if not.
    void ghost(const QRectF& place, bool legal);
    /// Behind the ship that a button would act on.
    void selection(const QRectF& place);

    void mark(battleship::Mark mark, Cell cell);
    /// An open cell that must be water.
    void dotted(Cell cell);
    void note(battleship::Note note, Cell cell);
    /// The frame around a shot of the latest volley.
    void recentShot(Cell cell, bool latest, battleship::Mark mark = battleship::Mark::Hit);
    void sight(Sight sight, Cell cell);
    /// Frames a shot on the odds as they stood before it, with its answer in miniature on a corner.
    void reviewedShot(const battleship::Shot& shot);
    /// A warning triangle, in the colours of a road sign in every theme.
    void mistake(Cell cell);
    /// Lightens the sea, by `heat` from 0 to 1.
    void tint(Cell cell, qreal heat);
    /// On a plate of its own, so that it reads over anything.
    void figure(Cell cell, const QString& text);
    /// A spot of light, larger and brighter by `heat` from 0 to 1.
    void glow(Cell cell, qreal heat);

private:
    void berth(const QString& name, const QRectF& place, const QPen& edge, const QBrush& fill);
    void water(const QString& name, Cell cell, qreal spent, qreal dot, qreal ring = 0);
    QColor spentWater(qreal strength) const;
    QColor inkOnSpent() const;
    bool onPaper() const { return theme_.onPaper(); }

    QPainter& painter_;
    const kit::Art& art_;
    const kit::Theme& theme_;
};

} // namespace gridfire::ui::battleship_view
