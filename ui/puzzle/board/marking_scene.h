#pragma once

#include "ui/puzzle/board/puzzle_scene.h"

namespace gridfire::ui::puzzle_view {

/// The grid that is played on. It turns clicks, drags and keys into moves.
class MarkingScene : public PuzzleScene {
    Q_OBJECT

public:
    using PuzzleScene::PuzzleScene;

    /// Unknown, ship, water, and round again: all that a mouse of one button needs.
    void activate(Cell cell) override;
    void activateSecondary(Cell cell) override;
    /// Drops a drag.
    void cancel() override;
    bool handleKey(Qt::Key key) override;

signals:
    /// It may name cells that are given.
    void moveMade(const gridfire::puzzle::Move& move);

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    /// It is shown as it goes, and becomes one move when the button is let go.
    struct Drag {
        Cell start;
        puzzle::Marks before;
        puzzle::Mark clicked; ///< What the first cell gets if the mouse stays in it.
        puzzle::Mark painted; ///< What the line gets if it does not.
        puzzle::Move move = {};
    };

    void dragTo(Cell cell);
    /// Water for the lines through that cell, or for the line of that total, where the total is met.
    puzzle::Move waterAt(Cell cell) const;

    std::optional<Drag> drag_;
};

} // namespace gridfire::ui::puzzle_view
