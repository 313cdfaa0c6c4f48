#include "ui/war/panel/phase_bar.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/words/war_names.h"

#include <QPainter>

namespace gridfire::ui::war_view {
namespace {

constexpr std::array kPhases{war::Phase::Build, war::Phase::Move, war::Phase::Attack};
constexpr int kArrowTip = 8;

} // namespace

PhaseBar::PhaseBar(QWidget* parent) : QLabel(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setToolTip(tr("The phases run one way: moving ends Build, and attacking ends Move."));
}

void PhaseBar::setPhase(std::optional<war::Phase> phase)
{
    phase_ = phase;
    setText(phase ? tr("Phase: %1").arg(phaseName(*phase)) : QString());
}

QSize PhaseBar::sizeHint() const
{
    const QFontMetrics bold(kit::scaledFont(font(), 1, QFont::Bold));
    int widest = 0;
    for (const war::Phase phase : kPhases)
        widest = std::max(widest, bold.horizontalAdvance(phaseName(phase)));
    return {3 * (widest + 2 * kArrowTip), bold.height() + 8};
}

void PhaseBar::paintEvent(QPaintEvent* /*event*/)
{
    const kit::Theme& theme = kit::currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal pitch = (width() - kArrowTip + 2) / 3.0;
    QRectF place(0.5, 0.5, pitch - 3, height() - 1);
    for (const war::Phase phase : kPhases) {
        const bool open = phase == phase_;
        const QPointF tip(place.right() + kArrowTip, place.center().y());
        const QPointF notch(place.left() + (phase == war::Phase::Build ? 0 : kArrowTip), tip.y());
        painter.setPen(open ? theme.accent : theme.border);
        painter.setBrush(open ? theme.accent : phase_ && phase > phase_ ? theme.panel : theme.window);
        painter.drawPolygon(QPolygonF{place.topLeft(), place.topRight(), tip, place.bottomRight(),
                                      place.bottomLeft(), notch});
        painter.setFont(kit::scaledFont(font(), 1, open ? QFont::Bold : QFont::Normal));
        painter.setPen(open ? theme.onAccent : theme.mutedText);
        painter.drawText(place.adjusted(kArrowTip, 0, 0, 0), Qt::AlignCenter, phaseName(phase));
        place.translate(pitch, 0);
    }
}

} // namespace gridfire::ui::war_view
