#include "ui/puzzle/board/desk.h"

#include <QEvent>

namespace gridfire::ui::puzzle_view {

Desk::Desk(board::BoardScene* scene, std::initializer_list<kit::BoxItem> column) : side_(new QWidget(this))
{
    side_->setLayout(kit::makeColumn(column, {.margins = QMargins()}));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setScene(scene);
    side_->installEventFilter(this);
}

void Desk::setScene(board::BoardScene* scene)
{
    delete std::exchange(view_, new board::BoardView(scene, tr("Puzzle"), this));
    view_->show();
    arrange();
}

QSize Desk::minimumSizeHint() const
{
    return view_->minimumSizeHint() +
           (side_->isHidden() ? QSize(0, 0) : QSize(side_->minimumSizeHint().width(), 0));
}

bool Desk::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        updateGeometry();
        arrange();
    }
    return false;
}

void Desk::arrange()
{
    constexpr int kGap = 10;
    const int line = fontMetrics().height();
    const int narrowest =
        side_->isHidden() ? 0 : kGap + std::max(17 * line, side_->minimumSizeHint().width());
    const QSizeF cells = view_->sceneRect().size() / board::kCellSide;
    const QSize largest =
        (cells * std::max(4 * line, height() / 11)).toSize(); // Or a small grid would be huge.
    const QSize grid = view_->sizeWithin(largest.boundedTo({width() - narrowest, height()}));
    const int side = std::max(narrowest, std::min(width() - grid.width(), narrowest * 3 / 2));
    const int tall = std::min(height(), std::clamp(grid.height(), 28 * line, 38 * line));
    const int left = std::max(0, (width() - grid.width() - side) / 2);
    view_->setGeometry({{left, (height() - grid.height()) / 2}, grid});
    side_->setGeometry(left + grid.width() + kGap, (height() - tall) / 2, side - kGap, tall);
}

} // namespace gridfire::ui::puzzle_view
