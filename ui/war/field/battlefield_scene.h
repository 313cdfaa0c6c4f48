#pragma once

#include "ui/board/board_scene.h"
#include "ui/kit/settings/preferences.h"
#include "ui/war/field/field_painter.h"

#include <QVariantAnimation>

#include <chrono>

namespace gridfire::ui::war_view {

/// Draws any observation of State of War, and whatever marks it is given. On its own it is read-only.
class BattlefieldScene : public board::BoardScene {
    Q_OBJECT

public:
    BattlefieldScene(BoardSize map, const kit::Preferences& preferences);

    const war::Observation& observation() const { return view_; }
    void setObservation(const war::Observation& view);
    const Marks& marks() const { return marks_; }
    void setMarks(Marks marks);

    /// Slides the unit that now stands on `to` in from `from`. The next observation cuts that short.
    void glide(Cell from, Cell to, std::chrono::milliseconds duration);

    QString describe(Cell cell) const override;

signals:
    /// The mouse has left the cell on which its button went down.
    void dragBegan();
    void dropped(gridfire::Cell cell);

protected:
    void drawGround(QPainter& painter) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    void follow(const kit::Preferences& preferences);
    FieldPicture picture(const QRectF& exposed) const;

    war::Observation view_;
    Marks marks_;
    Lettering lettering_ = Lettering::Pictures;
    std::optional<Glide> glide_;
    QVariantAnimation glideAnimation_;
    std::optional<Cell> draggedFrom_;
};

} // namespace gridfire::ui::war_view
