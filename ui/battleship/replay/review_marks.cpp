#include "ui/battleship/replay/review_marks.h"

#include "ui/battleship/waters/sea_painter.h"
#include "ui/board/board_scene.h"
#include "ui/kit/theme/theme.h"

#include <QPainter>

namespace gridfire::ui::replay {

void drawReviewedShot(QPainter& painter, const kit::Art& art, const battleship::Shot& shot)
{
    const QRectF square = board::cellRect(shot.cell);
    battleship_view::SeaPainter sea(painter, art);
    painter.setPen(QPen(Qt::black, 5));
    painter.drawRoundedRect(square.adjusted(2.5, 2.5, -2.5, -2.5), 7, 7);
    sea.recentShot(shot.cell, true);

    // The answer in miniature, on a corner of the cell.
    constexpr qreal kMiniature = 0.42;
    painter.save();
    painter.translate(square.topLeft() - QPointF(4, 4));
    painter.scale(kMiniature, kMiniature);
    painter.fillRect(board::cellRect({0, 0}), kit::currentTheme().deepSea);
    sea.mark(shot.answer == battleship::Answer::Miss ? battleship::Mark::Miss : battleship::Mark::Hit,
             {0, 0});
    painter.restore();
}

void drawMistakes(QPainter& painter, std::span<const battleship::ShotReview> shots)
{
    // A warning triangle, in the colours of a road sign in every theme.
    const QPolygonF sign{{0, -9}, {9, 7}, {-9, 7}};
    for (const battleship::ShotReview& shot : shots) {
        if (!shot.mistake)
            continue;
        const QPointF centre = board::cellRect(shot.shot.cell).topRight() + QPointF(-5, 5);
        painter.setPen(QPen(Qt::white, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(QColor(0xc62828));
        painter.drawPolygon(sign.translated(centre));
        painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre + QPointF(0, -3), centre + QPointF(0, 1));
        painter.drawPoint(centre + QPointF(0, 4.4));
    }
}

} // namespace gridfire::ui::replay
