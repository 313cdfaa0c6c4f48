#include "ui/opponents/insignia.h"

#include <QPainter>

namespace gridfire::ui::opponents {

Insignia::Insignia(QString art, qreal lines, QWidget* parent) : QWidget(parent), name_(std::move(art))
{
    const int side = qRound(lines * fontMetrics().height());
    setFixedSize(side, side);
}

void Insignia::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    art_.draw(painter, name_, rect());
}

} // namespace gridfire::ui::opponents
