#include "ui/board/board_scene.h"
#include "ui/war/field/field_colours.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/field/strokes.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui::war_view {
namespace {

QColor colourOfHolder(std::optional<Army> holder)
{
    if (!holder)
        return fieldColours().gold;
    return holder == Army::Own ? fieldColours().own : fieldColours().enemy;
}

} // namespace

// It shows through the fog, since both sides know where it is and who holds it.
void paintVillage(QPainter& painter, const FieldPicture& picture, Cell cell)
{
    const std::optional<Army> holder = holderOf(picture.view, cell);
    picture.stamp(painter, cell, "at " + villageArt(holder), [&](QPainter& canvas) {
        const QColor colour = colourOfHolder(holder);
        canvas.setPen(QPen(holder ? colour : colour.darker(130), holder ? 2.2 : 1.2));
        canvas.setBrush(kit::blend(fieldColours().plains, fieldColours().gold, 0.3));
        canvas.drawRoundedRect(board::grownBy(kTile, -1.8), 11, 11);
        if (picture.lettering == Lettering::Symbols)
            paintLetters(canvas, kTile, "V", 20,
                         holder && kit::currentTheme().look != kit::Look::Dark ? colour
                                                                               : fieldColours().letter);
        else
            picture.art.draw(canvas, villageArt(holder), kTile.adjusted(2, 0, -2, -4));
    });
}

// The player's flag is square and the enemy's pointed, so that they differ by more than colour.
void paintVillageFlags(QPainter& painter, const FieldPicture& picture)
{
    for (const Cell cell : picture.showing(picture.view.layout().villages)) {
        const std::optional<Army> holder = holderOf(picture.view, cell);
        if (!holder)
            continue;
        const QPointF top = board::cellRect(cell).topLeft() + QPointF(3.5, 2.5);
        const QPolygonF cloth = holder == Army::Own ? QPolygonF{{0, 0}, {9, 0}, {9, 6.5}, {0, 6.5}}
                                                    : QPolygonF{{0, 0}, {11, 3.5}, {0, 7}};
        paintLine(painter, {top, top + QPointF(0, 12)}, QPen(colourOfHolder(holder), 1.2));
        painter.setPen(QPen(fieldColours().halo, 0.8));
        painter.setBrush(colourOfHolder(holder));
        painter.drawPolygon(cloth.translated(top));
    }
}

} // namespace gridfire::ui::war_view
