#include "ui/war/field/field_painter.h"

#include <QPainter>

namespace gridfire::ui::war_view {

war::CellSet FieldPicture::showing(const war::CellSet& cells) const
{
    const QRectF reach = board::grownBy(exposed, kOverhang);
    war::CellSet shown;
    for (const Cell cell : cells) {
        if (reach.intersects(board::cellRect(cell)))
            shown.insert(cell);
    }
    return shown;
}

void FieldPicture::stamp(QPainter& painter, Cell cell, const QString& name,
                         const kit::Art::Painting& painting) const
{
    const QRectF square = board::cellRect(cell);
    art.draw(painter, lettering == Lettering::Symbols ? "plain " + name : name, square,
             [&](QPainter& canvas) {
                 canvas.translate(square.topLeft());
                 canvas.setClipRect(board::grownBy(kTile, 0.5), Qt::IntersectClip);
                 painting(canvas);
             });
}

} // namespace gridfire::ui::war_view
