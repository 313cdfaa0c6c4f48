#include "ui/shell/replay/move_list.h"

#include "ui/kit/theme/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace gridfire::ui::replay {

MoveList::MoveList(Transport& transport)
{
    const auto choose = [this, &transport](int row) {
        if (row >= 0 && lines_[row].position != lit_)
            transport.seek(lines_[row].position);
    };
    connect(this, &QListWidget::clicked, this, [choose](const QModelIndex& index) { choose(index.row()); });
    connect(this, &QListWidget::currentRowChanged, this, [this, choose](int row) {
        if (hasFocus())
            choose(row);
    });
    // A plain log would jump to its end.
    connect(
        verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] { scrollTo(currentIndex()); },
        Qt::QueuedConnection);
}

void MoveList::setLines(std::vector<Line> lines)
{
    if (lines == lines_)
        return;
    const QSignalBlocker quiet(this);
    lines_ = std::move(lines);
    clear();
    for (const Line& line : lines_)
        append(line.text, line.side);
}

void MoveList::light(int position)
{
    lit_ = position;
    if (currentRow() < 0 || lines_[currentRow()].position != position) {
        const QSignalBlocker quiet(this);
        const auto after = std::ranges::upper_bound(lines_, position, {}, &Line::position);
        setCurrentRow(std::max(0, static_cast<int>(after - lines_.begin()) - 1));
    }
    scrollTo(currentIndex());
    viewport()->update();
}

void MoveList::paintEvent(QPaintEvent* event)
{
    QRect lit;
    for (int row = 0; row < count(); ++row) {
        if (lines_[row].position == lit_)
            lit |= visualItemRect(item(row));
    }
    QPainter(viewport()).fillRect(lit, kit::withAlpha(kit::currentTheme().accent, 0.16));
    kit::MoveLog::paintEvent(event);
}

} // namespace gridfire::ui::replay
