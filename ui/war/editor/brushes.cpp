#include "ui/war/editor/brushes.h"

#include "common/overloaded.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/field/strokes.h"
#include "ui/war/maps/maps.h"

#include <QCoreApplication>

namespace gridfire::ui::editor {
namespace {

struct Brushes {
    Q_DECLARE_TR_FUNCTIONS(Brushes)
};

war_view::Army armyIn(Seat seat)
{
    return war_view::armyOf(seat, Seat::First);
}

/// A road or a stream runs through the cell, and a bridge has both.
void paintSampleGround(QPainter& painter, const QRectF& square, const war::Brush& brush, const kit::Art& art)
{
    constexpr Cell kSample{4, 4};
    storage::MapFile sample = storage::blankMap();
    if (const auto* terrain = std::get_if<war::Terrain>(&brush)) {
        for (const int step : {-1, 1}) {
            if (war::kTerrainTable[*terrain].fast)
                sample.setup.map.set(kSample + Cell{step, 0}, war::Terrain::Road);
            if (*terrain == war::Terrain::Water || *terrain == war::Terrain::Bridge)
                sample.setup.map.set(kSample + Cell{0, step}, war::Terrain::Water);
        }
    }
    paint(sample.setup, kSample, brush, false);
    const QRectF cell = board::cellRect(kSample);
    painter.save();
    painter.setClipRect(square, Qt::IntersectClip);
    painter.translate(square.topLeft());
    painter.scale(square.width() / cell.width(), square.height() / cell.height());
    painter.translate(-cell.topLeft());
    war_view::paintGround(
        painter, {maps::overviewOf(sample, Seat::First), {}, art, war_view::Lettering::Pictures, {}, cell});
    painter.restore();
}

} // namespace

QString brushName(const war::Brush& brush)
{
    const QString name = std::visit(
        Overloaded{[](war::Terrain terrain) { return war_view::terrainName(terrain); },
                   [](war::VillageBrush) { return Brushes::tr("Village"); },
                   [](war::Eraser) { return Brushes::tr("Eraser"); },
                   [](war::BaseBrush base) { return baseName(armyIn(base.seat)); },
                   [](const war::UnitBrush& post) { return unitName(post.unit.type, armyIn(post.seat)); },
                   [](war::GoalBrush) { return Brushes::tr("The goal’s cells"); }},
        brush);
    return name.left(1).toUpper() + name.mid(1);
}

void paintBrush(QPainter& painter, const QRectF& square, const war::Brush& brush, const kit::Art& art)
{
    std::visit(Overloaded{[&](war::Eraser) { art.draw(painter, "war/eraser", square); },
                          [&](war::BaseBrush base) { art.draw(painter, baseArt(armyIn(base.seat)), square); },
                          [&](const war::UnitBrush& post) {
                              art.draw(painter, unitArt(post.unit.type, armyIn(post.seat)), square);
                          },
                          [&](war::GoalBrush mark) { paintGoalFrame(painter, square, armyIn(mark.seat)); },
                          [&](const auto& /*ground*/) { paintSampleGround(painter, square, brush, art); }},
               brush);
}

} // namespace gridfire::ui::editor
