#pragma once

#include "ui/board/board_view.h"
#include "ui/kit/widgets/boxes.h"

namespace gridfire::ui::puzzle_view {

/// The grid, as large as fits, with a column close beside it.
class Desk : public QWidget {
    Q_OBJECT

public:
    Desk(board::BoardScene* scene, std::initializer_list<kit::BoxItem> column);

    /// Takes the place of the last one, which is deleted.
    void setScene(board::BoardScene* scene);
    board::BoardView& view() const { return *view_; }
    QWidget* side() const { return side_; }

    QSize minimumSizeHint() const override;

protected:
    /// The grid takes the room of a hidden column.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void arrange();

    board::BoardView* view_ = nullptr;
    QWidget* side_;
};

} // namespace gridfire::ui::puzzle_view
