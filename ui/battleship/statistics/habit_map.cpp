#include "ui/battleship/statistics/habit_map.h"

#include "ui/battleship/waters/sea_painter.h"
#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace gridfire::ui::battleship_view {
namespace {

class HabitScene : public board::BoardScene {
public:
    HabitScene(const Grid<int>& counts, int games)
        : board::BoardScene(counts.size()), counts_(counts), games_(games)
    {
        addItem(new board::Layer(boardRect(), [this](QPainter& painter, const QRectF&) {
            if (const auto cell = pointedCell())
                SeaPainter(painter, art()).figure(*cell, describe(*cell));
        }));
    }

    QString describe(Cell cell) const override { return kit::percentText(counts_[cell] / games_); }

protected:
    void drawGround(QPainter& painter) override
    {
        const double most = std::max(1, std::ranges::max(counts_));
        SeaPainter sea(painter, art());
        sea.sea(boardRect());
        for (const Cell cell : board().cells())
            sea.glow(cell, counts_[cell] / most);
    }

private:
    Grid<int> counts_;
    double games_;
};

} // namespace

HabitMap::HabitMap(const QString& title, const QString& caption, QWidget* parent)
    : kit::Card(parent), title_(title)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 9, 6, 9);
    column->setSpacing(2);
    QLabel* heading = kit::makeLabel(title);
    heading->setFont(kit::scaledFont(font(), 1, QFont::Bold));
    for (QLabel* label : {heading, kit::makeLabel(caption, kit::TextRole::Muted)}) {
        label->setAlignment(Qt::AlignHCenter);
        column->addWidget(label);
    }
}

void HabitMap::showCounts(const Grid<int>& counts, int games)
{
    // A board cannot change its size, and another filter may bring another.
    delete view_;
    view_ = new board::BoardView(new HabitScene(counts, games), title_);
    view_->viewport()->setBackgroundRole(QPalette::Base);
    view_->setMinimumSize(120, 120);
    static_cast<QBoxLayout*>(layout())->insertWidget(1, view_, 1);
}

} // namespace gridfire::ui::battleship_view
