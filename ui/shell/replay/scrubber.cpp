#include "ui/shell/replay/scrubber.h"

#include "ui/kit/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace gridfire::ui::replay {
namespace {

constexpr int kKnobRadius = 7;
constexpr int kTrackInset = kKnobRadius + 5;

} // namespace

Scrubber::Scrubber(QWidget* parent) : QSlider(Qt::Horizontal, parent)
{
    setFocusPolicy(Qt::StrongFocus);
}

void Scrubber::setFlags(std::vector<int> values)
{
    flags_ = std::move(values);
    update();
}

QSize Scrubber::minimumSizeHint() const
{
    return {120, 32};
}

QPointF Scrubber::placeOf(int value) const
{
    const int along = QStyle::sliderPositionFromValue(minimum(), maximum(), value, width() - 2 * kTrackInset);
    return QPointF(kTrackInset + along, height() / 2.0);
}

void Scrubber::paintEvent(QPaintEvent* /*event*/)
{
    const kit::Theme& theme = kit::currentTheme();
    const QPointF knob = placeOf(value());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.border, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(knob, QPointF(width() - kTrackInset, knob.y()));
    painter.setPen(QPen(theme.accent, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(placeOf(minimum()), knob);

    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.danger);
    for (const int flag : flags_)
        painter.drawPolygon(QPolygonF{{-4, -14}, {4, -14}, {0, -5}}.translated(placeOf(flag)));

    painter.setBrush(theme.accent);
    painter.drawEllipse(knob, kKnobRadius, kKnobRadius);
    if (hasFocus()) {
        painter.setPen(QPen(theme.accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(knob, kKnobRadius + 3, kKnobRadius + 3);
    }
}

void Scrubber::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    setSliderPosition(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - kTrackInset,
                                                      width() - 2 * kTrackInset));
}

} // namespace gridfire::ui::replay
