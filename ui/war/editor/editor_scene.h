#pragma once

#include "ui/war/editor/map_document.h"
#include "ui/war/field/battlefield_scene.h"
#include "war/maps/drawing.h"

namespace gridfire::ui::editor {

/// The battlefield with the fog lifted, and over it the brush, the faults and where the fighting was.
/// A stroke begins with cellActivated(), or for the eraser with cellActivatedSecondary().
class EditorScene : public war_view::BattlefieldScene {
    Q_OBJECT

public:
    EditorScene(BoardSize size, const kit::Preferences& preferences);

    void present(const storage::MapFile& map, std::vector<Complaint> complaints);
    void setBrush(const war::Brush& brush, bool mirrored);
    void setAttacks(const war::PerCell<int>& attacks);

    QString describe(Cell cell) const override;
    bool handleKey(Qt::Key key) override;
    void takeBackKey() override { emit keyTakenBack(); }

signals:
    /// The stroke goes on to a cell next to its last.
    void draggedOver(gridfire::Cell cell);
    void keyPressed(Qt::Key key);
    void keyTakenBack();

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* /*event*/) override { strokeEnd_.reset(); }

private:
    void paintAttacks(QPainter& painter) const;
    void paintFaults(QPainter& painter) const;
    void paintPointer(QPainter& painter) const;
    void updatePointer();

    std::vector<Complaint> complaints_;
    war::Brush brush_;
    bool mirrored_ = false;
    war::PerCell<int> attacks_;
    std::optional<Cell> strokeEnd_;
    std::optional<Cell> pointer_;
};

} // namespace gridfire::ui::editor
