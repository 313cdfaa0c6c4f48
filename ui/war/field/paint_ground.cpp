#include "ui/board/board_scene.h"
#include "ui/war/field/field_colours.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/field/strokes.h"

namespace gridfire::ui::war_view {
namespace {

/// Two tufts of grass, placed by the cell alone.
void paintGrass(QPainter& painter, Cell cell)
{
    painter.setPen(QPen(fieldColours().plains.darker(122), 1, Qt::SolidLine, Qt::RoundCap));
    for (const int tuft : {0, 1}) {
        const int scatter = cell.x * 7 + cell.y * 13 + cell.x * cell.y * 5 + tuft * 11;
        const QPointF root =
            board::cellRect(cell).topLeft() + QPointF(7 + scatter % 26, 9 + tuft * 15 + scatter % 11);
        for (const QPointF blade : {QPointF(-2.2, -2.6), QPointF(0, -3.6), QPointF(2.2, -2.6)})
            painter.drawLine(root + QPointF(blade.x() / 2, 0), root + blade);
    }
}

void paintTerrain(QPainter& painter, const FieldPicture& picture, Cell cell)
{
    const FieldColours& colours = fieldColours();
    const QRectF square = board::cellRect(cell);
    const bool symbols = picture.lettering == Lettering::Symbols;
    const war::Terrain terrain = picture.view.chart.known.at(cell);
    if (terrain == war::Terrain::Plains) {
        if (!symbols && kit::currentTheme().look != kit::Look::Paper)
            paintGrass(painter, cell);
        return;
    }
    const bool forest = terrain == war::Terrain::Forest;
    painter.fillRect(square, forest ? colours.forestFloor : colours.rock);
    if (symbols)
        paintLetters(painter, square, forest ? "F" : "M", 20, colours.letter);
    else
        picture.art.draw(painter, forest ? "war/forest" : "war/mountain", square);
}

void paintUnexplored(QPainter& painter, Cell cell)
{
    const QRectF square = board::cellRect(cell);
    const QColor dark = fieldColours().unexplored;
    painter.fillRect(square, dark);
    painter.setRenderHint(QPainter::Antialiasing);
    if (kit::currentTheme().look == kit::Look::Paper) {
        paintHatching(painter, square, QPen(kit::withAlpha(kit::currentTheme().accent, 0.55), 1), 5);
    } else {
        painter.setPen(QPen(kit::blend(dark, Qt::white, 0.07), 2.4, Qt::SolidLine, Qt::RoundCap));
        const QPointF wisp =
            square.topLeft() + QPointF(8 + (cell.x * 5 + cell.y * 3) % 9, 12 + cell.x % 2 * 11);
        painter.drawLine(wisp, wisp + QPointF(13, 0));
        painter.drawLine(wisp + QPointF(4, 5), wisp + QPointF(16, 5));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintCentre(QPainter& painter, const FieldPicture& picture)
{
    QRectF area;
    for (const Cell cell : picture.view.layout().centre())
        area |= board::cellRect(cell);
    const QColor gold = fieldColours().gold;
    painter.setBrush(kit::withAlpha(gold, 0.1));
    for (const QPen& pen : {QPen(gold.darker(190), 3.4), QPen(gold, 1.8)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 4, 4);
    }
    picture.art.draw(painter, "war/resources", {area.center() - QPointF(9, 9), QSizeF(18, 18)});
}

} // namespace

void paintGround(QPainter& painter, const FieldPicture& picture)
{
    const war::Observation& view = picture.view;
    painter.fillRect(board::cellRect({0, 0}) | board::cellRect(view.layout().mirrored({0, 0})),
                     fieldColours().plains);
    for (const Cell cell : view.chart.explored)
        paintTerrain(painter, picture, cell);
    // Smoothed edges would leave seams between neighbouring cells.
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Cell cell : view.chart.explored - view.watched - view.chart.known.mountains)
        painter.fillRect(board::cellRect(cell), fieldColours().unwatched);
    for (const Cell cell : view.chart.unexplored())
        paintUnexplored(painter, cell);
    painter.setRenderHint(QPainter::Antialiasing);
    if (view.extras.centre)
        paintCentre(painter, picture);
}

} // namespace gridfire::ui::war_view
