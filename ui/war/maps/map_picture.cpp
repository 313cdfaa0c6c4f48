#include "ui/war/maps/map_picture.h"

#include "ui/war/field/field_painter.h"

#include <QPainter>

#include <cmath>

namespace gridfire::ui::maps {

war::Observation overviewOf(const storage::MapFile& map, Seat seat)
{
    war::Setup setup = map.setup;
    // A unit that the rules lack is a fault, which has to be seen to be mended.
    for (const war::UnitType type : war::kUnitTypes) {
        if (!setup.rules.has(type))
            setup.rules.units[type] = war::kFrontlineRules.units[type];
    }
    war::Observation view = observeAll(initialState(setup), seat);
    view.toMove.reset();
    view.weather = war::Weather::Clear;
    for (const Seat owner : kSeats) {
        for (war::Task& task : view.scenario->tasks[owner])
            task.left = 1;
    }
    return view;
}

void paintCells(QPainter& painter, const QRectF& room, const war::Observation& view, const QRect& cells,
                const kit::Art& art)
{
    const qreal side = std::floor(std::min(room.width() / cells.width(), room.height() / cells.height()));
    const QRectF shown(QPointF(cells.topLeft()) * board::kCellSide, QSizeF(cells.size()) * board::kCellSide);
    const war_view::Marks none;
    const war_view::FieldPicture picture{view, none, art, war_view::Lettering::Pictures, {}, shown};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate((room.center() - QPointF(cells.width(), cells.height()) * side / 2).toPoint());
    painter.scale(side / board::kCellSide, side / board::kCellSide);
    painter.translate(-shown.topLeft());
    painter.setClipRect(shown, Qt::IntersectClip);
    paintGround(painter, picture);
    paintPieces(painter, picture);
    painter.restore();
}

} // namespace gridfire::ui::maps
