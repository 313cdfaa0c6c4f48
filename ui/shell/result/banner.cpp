#include "ui/shell/result/banner.h"

#include "common/random.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

#include <cmath>

namespace gridfire::ui::result {

Banner::Banner(const GameResult& result, QWidget* parent) : QWidget(parent), celebrated_(result.celebrated)
{
    QLabel* headline = kit::makeLabel(result.headline);
    headline->setFont(kit::scaledFont(font(), 2, QFont::Bold));
    headline->setForegroundRole(celebrated_ ? QPalette::Link : QPalette::BrightText);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 12, 12, 10);
    column->setSpacing(2);
    for (QLabel* label : {headline, kit::makeLabel(result.sentence)}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    fall_.setDuration(1600);
    fall_.setStartValue(0.0);
    fall_.setEndValue(1.0);
    fall_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&fall_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void Banner::throwConfetti()
{
    if (celebrated_)
        fall_.start();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    constexpr qreal kRadius = 7;
    const kit::Theme& theme = kit::currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(kit::blend(theme.panel, celebrated_ ? theme.accent : theme.danger, 0.13));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0, 0, 0, kRadius), kRadius, kRadius);
    if (celebrated_)
        paintConfetti(painter);
}

void Banner::paintConfetti(QPainter& painter) const
{
    constexpr int kPieces = 20;
    const kit::Theme& theme = kit::currentTheme();
    const std::array colours{theme.accent, theme.cursor, theme.success, theme.danger};
    const qreal aloft = fall_.state() == QAbstractAnimation::Running ? 1 - fall_.currentValue().toReal() : 0;
    Random random(Seed{}, "confetti");
    for (int piece = 0; piece < kPieces; ++piece) {
        // It comes to rest in the two top corners, clear of the words.
        const qreal inwards = random.unit();
        const qreal down = random.unit();
        const qreal x = 8 + inwards * (1 - 0.4 * down) * 0.2 * width();
        const qreal y = 8 + down * 0.3 * height() - aloft * (0.7 + 2 * inwards) * height();
        painter.save();
        painter.translate((piece % 2 == 0 ? x : width() - x) + 30 * aloft * std::sin(piece + 9 * aloft), y);
        painter.rotate(360 * (random.unit() + 2 * aloft));
        painter.fillRect(QRectF(-4, -2, 8, 4),
                         colours.at(static_cast<std::size_t>(piece / 2) % colours.size()));
        painter.restore();
    }
}

} // namespace gridfire::ui::result
