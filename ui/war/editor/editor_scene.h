#pragma once

#include "ui/war/editor/palette.h"
#include "ui/war/field/battlefield_scene.h"

namespace gridfire::ui::editor {

/// The battlefield with the fog lifted, and over it the brush, the faults and where the fighting was.
/// A stroke begins with cellActivated(), or for the eraser with cellActivatedSecondary().
class EditorScene : public war_view::BattlefieldScene {
    Q_OBJECT

public:
    EditorScene(BoardSize size, const kit::Preferences& preferences, Palette& brushes);

    void present(const storage::MapFile& map, std::vector<Complaint> complaints);
    void setAttacks(const war::PerCell<int>& attacks);

    QString describe(Cell cell) const override;
    bool handleKey(Qt::Key key) override;
    void takeBackKey() override { brushes_.takeBackKey(); }

signals:
    /// The stroke goes on to a cell next to its last.
    void draggedOver(gridfire::Cell cell);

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

    Palette& brushes_;
    std::vector<Complaint> complaints_;
    war::PerCell<int> attacks_;
    std::optional<Cell> strokeEnd_;
    std::optional<Cell> pointer_;
};

} // namespace gridfire::ui::editor
