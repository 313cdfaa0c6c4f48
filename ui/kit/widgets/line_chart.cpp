#include "ui/kit/widgets/line_chart.h"

#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/widgets.h"

#include <QKeyEvent>
#include <QLocale>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace gridfire::ui::kit {
namespace {

constexpr qreal kChartGap = 6;

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in `steps` steps.
double roundStep(double span, int steps)
{
    const double rough = std::max(1.0, span / steps);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= rough)
            return factor * power;
    }
    return 10 * power;
}

/// Draws a series' line, and its marker on each of `marked`.
void drawSeriesLine(QPainter& painter, std::size_t index, const QPolygonF& line, const QPolygonF& marked)
{
    const QColor colour = index == 0 ? currentTheme().accent : currentTheme().danger;
    painter.setPen(QPen(colour, 2, index == 0 ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    for (const QPointF point : marked) {
        if (index == 0)
            drawDisc(painter, point, 3.5, colour);
        else
            drawPolygon(painter, QPolygonF{{-4.5, -3.5}, {4.5, -3.5}, {0, 4.5}}.translated(point), colour);
    }
}

} // namespace

LineChart::LineChart(const QString& title, ChartScale scale) : scale_(scale)
{
    setAccessibleName(title);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LineChart::setSeries(std::vector<Series> series)
{
    series_ = std::move(series);
    double highest = scale_.leastTop;
    double lowest = levels_.empty() ? 0 : levels_.back().value;
    lastX_ = 0;
    for (const Series& each : series_) {
        lastX_ = std::max(lastX_, static_cast<int>(each.values.size()));
        for (const double value : each.values) {
            highest = std::max(highest, value);
            lowest = std::min(lowest, value);
        }
    }
    constexpr double kNear = 1.3;
    const double reach = kNear * std::max(highest, lowest);
    for (const Level& level : levels_)
        highest = level.value < reach ? std::max(highest, level.value) : highest;
    stepY_ = roundStep(highest - lowest, 4);
    lowY_ = stepY_ * std::floor(lowest / stepY_);
    stepsY_ = std::max(1, qCeil((highest - lowY_) / stepY_));

    QStringList sentences;
    for (const Series& each : series_) {
        if (each.values.empty())
            continue;
        //: For screen readers. %1 is the name of a line on a chart; the rest are numbers.
        sentences << tr("%1: from %2 to %3, at most %4.")
                         .arg(each.name, number(each.values.front()), number(each.values.back()),
                              number(std::ranges::max(each.values)));
    }
    for (const Level& level : levels_)
        sentences << level.name + ": " + number(level.value) + '.';
    setAccessibleDescription(sentences.join(' '));
    update();
}

void LineChart::setLevels(std::vector<Level> levels)
{
    levels_ = std::move(levels);
    setSeries(series_);
}

void LineChart::setMarkedX(int x)
{
    markedX_ = x;
    setFocusPolicy(Qt::StrongFocus);
    update();
}

QString LineChart::number(double value) const
{
    return QLocale().toString(qRound(value)) + scale_.unit;
}

QSize LineChart::sizeHint() const
{
    return {42 * fontMetrics().averageCharWidth(), 8 * fontMetrics().height()};
}

QSize LineChart::minimumSizeHint() const
{
    return {28 * fontMetrics().averageCharWidth(), 6 * fontMetrics().height()};
}

QRectF LineChart::plotArea() const
{
    const qreal line = fontMetrics().height();
    const qreal left = fontMetrics().horizontalAdvance(number(topY())) + 2 * kChartGap;
    qreal right = 0;
    for (const Level& level : levels_)
        right = std::max<qreal>(right, fontMetrics().horizontalAdvance(level.name));
    return QRectF(rect()).adjusted(left, 1.7 * line, -right - 2 * kChartGap, -2 * line - kChartGap);
}

QPointF LineChart::placeOf(const QRectF& plot, int x, double y) const
{
    return {plot.left() + plot.width() * (x - 1) / std::max(1, lastX_ - 1),
            plot.bottom() - plot.height() * (y - lowY_) / (stepY_ * stepsY_)};
}

void LineChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const QRectF plot = plotArea();
    SmoothPainter painter(this);
    painter.setFont(scaledFont(font(), 1, QFont::Bold));
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignTop,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width()));
    painter.setFont(font());
    drawAxes(painter, plot);
    if (markedX_ && *markedX_ >= 1 && *markedX_ <= lastX_) {
        painter.setPen(hasFocus() ? QPen(theme.accent, 3) : QPen(theme.text, 1));
        painter.drawLine(placeOf(plot, *markedX_, lowY_), placeOf(plot, *markedX_, topY()));
    }
    drawLevels(painter, plot);
    drawLines(painter, plot);
    drawLegend(painter);
    if (hasFocus())
        drawBox(painter, rect().adjusted(1, 1, -1, -1), 4, Qt::NoBrush, QPen(theme.accent, 2));
}

void LineChart::drawAxes(QPainter& painter, const QRectF& plot) const
{
    const Theme& theme = currentTheme();
    const auto label = [&](QPointF anchor, Qt::Alignment alignment, const QString& text) {
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(anchor, QSizeF(0.1, 0.1)), static_cast<int>(alignment) | Qt::TextDontClip,
                         text);
    };
    const bool roomForAll = plot.height() >= stepsY_ * fontMetrics().height();
    for (int step = 0; step <= stepsY_; ++step) {
        const QPointF start = placeOf(plot, 1, lowY_ + step * stepY_);
        painter.setPen(step == 0 ? theme.mutedText : withAlpha(theme.border, 0.6));
        painter.drawLine(start, QPointF(plot.right(), start.y()));
        if (roomForAll || step % stepsY_ == 0)
            label(start - QPointF(kChartGap, 0), Qt::AlignRight | Qt::AlignVCenter,
                  number(lowY_ + step * stepY_));
    }
    const auto stepX = static_cast<int>(roundStep(lastX_, 6));
    for (int x = stepX; x <= lastX_; x += stepX)
        label(placeOf(plot, x, lowY_) + QPointF(0, 3), Qt::AlignHCenter | Qt::AlignTop, QString::number(x));
}

void LineChart::drawLevels(QPainter& painter, const QRectF& plot) const
{
    qreal baseline = 0;
    for (const Level& level : levels_) {
        if (level.value > topY())
            continue;
        const qreal y = placeOf(plot, 1, level.value).y();
        painter.setPen(QPen(currentTheme().text, 1, Qt::DotLine));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        // The names of close levels make room for each other.
        baseline = std::max(y + fontMetrics().xHeight() / 2.0, baseline + fontMetrics().ascent());
        painter.drawText(QPointF(plot.right() + kChartGap, baseline), level.name);
    }
}

void LineChart::drawLines(QPainter& painter, const QRectF& plot) const
{
    constexpr qreal kMarkerSpacing = 28;
    const int every = 1 + static_cast<int>(lastX_ * kMarkerSpacing / std::max(1.0, plot.width()));
    for (std::size_t index = 0; index < series_.size(); ++index) {
        const std::vector<double>& values = series_[index].values;
        const auto count = static_cast<int>(values.size());
        QPolygonF line;
        QPolygonF marked;
        for (int x = 1; x <= count; ++x) {
            line << placeOf(plot, x, values[x - 1]);
            if ((count - x) % every == 0)
                marked << line.back();
        }
        drawSeriesLine(painter, index, line, marked);
    }
}

void LineChart::drawLegend(QPainter& painter) const
{
    constexpr qreal kSample = 20;
    constexpr qreal kSmallestText = 0.75;
    qreal needed = 1;
    for (const Series& each : series_)
        needed += fontMetrics().horizontalAdvance(each.name);
    const qreal spare = width() - static_cast<qreal>(series_.size()) * (kSample + 2 * kChartGap);
    painter.setFont(scaledFont(font(), std::clamp(0.95 * spare / needed, kSmallestText, 1.0)));
    const QFontMetrics metrics = painter.fontMetrics();
    QRectF room(kChartGap, height() - metrics.height(), width(), metrics.height());
    for (std::size_t index = 0; index < series_.size(); ++index) {
        const QLineF sample(room.left(), room.center().y(), room.left() + kSample, room.center().y());
        drawSeriesLine(painter, index, QPolygonF{sample.p1(), sample.p2()}, QPolygonF{sample.center()});
        room.setLeft(sample.x2() + kChartGap);
        painter.setPen(currentTheme().text);
        const QString name =
            metrics.elidedText(series_[index].name, Qt::ElideRight, width() - qCeil(room.left()));
        painter.drawText(room, Qt::AlignVCenter, name);
        room.setLeft(room.left() + metrics.horizontalAdvance(name) + kChartGap);
    }
}

void LineChart::mouseMoveEvent(QMouseEvent* event)
{
    const QRectF plot = plotArea();
    if (lastX_ == 0 || plot.width() <= 0 || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const qreal share = std::clamp((event->position().x() - plot.left()) / plot.width(), 0.0, 1.0);
    emit clicked(1 + qRound(share * (lastX_ - 1)));
}

void LineChart::keyPressEvent(QKeyEvent* event)
{
    const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (step != 0 && markedX_ && lastX_ > 0)
        emit clicked(std::clamp(*markedX_ + step, 1, lastX_));
    else
        QWidget::keyPressEvent(event);
}

} // namespace gridfire::ui::kit
