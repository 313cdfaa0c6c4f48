#include "ui/shell/replay/transport.h"

#include "common/lists.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace gridfire::ui::replay {

/// A slider that jumps to wherever it is pressed, and can flag some of its values.
class Scrubber : public QSlider {
public:
    Scrubber() : QSlider(Qt::Horizontal) { setFocusPolicy(Qt::StrongFocus); }

    QSize minimumSizeHint() const override { return {120, 32}; }
    QSize sizeHint() const override { return minimumSizeHint(); }

    std::vector<int> flags;

private:
    static constexpr int kKnobRadius = 7;
    static constexpr int kInset = kKnobRadius + 5;

    int span() const { return width() - 2 * kInset; }

    QPointF placeOf(int value) const
    {
        return QPointF(kInset + QStyle::sliderPositionFromValue(minimum(), maximum(), value, span()),
                       height() / 2.0);
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        const QPointF knob = placeOf(value());
        kit::SmoothPainter painter(this);
        painter.setPen(QPen(theme.border, 5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(knob, QPointF(width() - kInset, knob.y()));
        painter.setPen(QPen(theme.accent, 5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(placeOf(minimum()), knob);

        for (const int flag : flags)
            kit::drawPolygon(painter, QPolygonF{{-4, -14}, {4, -14}, {0, -5}}.translated(placeOf(flag)),
                             theme.danger);
        kit::drawDisc(painter, knob, kKnobRadius, theme.accent);
        if (hasFocus())
            kit::drawDisc(painter, knob, kKnobRadius + 3, Qt::NoBrush, QPen(theme.accent, 2));
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (event->buttons().testFlag(Qt::LeftButton))
            setSliderPosition(
                QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - kInset, span()));
    }
};

/// A button with one of a tape deck's symbols on it, drawn in the theme's ink.
class TransportButton : public QPushButton {
public:
    enum class Symbol { Start, Previous, Play, Pause, Next, End };

    TransportButton(Transport& transport, Symbol symbol, const QString& name, Qt::Key key) : key_(key)
    {
        setFocusPolicy(Qt::TabFocus); // A click leaves the arrow keys with the slider.
        setAutoRepeat(symbol == Symbol::Previous || symbol == Symbol::Next);
        setSymbol(symbol, name);
        kit::onClick(this, &transport, [&transport, key] { transport.handleKey(key); });
    }

    void setSymbol(Symbol symbol, const QString& name)
    {
        symbol_ = symbol;
        setAccessibleName(name);
        setToolTip(QString("%1 (%2)").arg(name, QKeySequence(key_).toString(QKeySequence::NativeText)));
        update();
    }

    QSize sizeHint() const override
    {
        const int side = QPushButton::sizeHint().height();
        return {side * 5 / 4, side};
    }

    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void paintEvent(QPaintEvent* event) override
    {
        QPushButton::paintEvent(event);
        const QColor ink = isEnabled() ? kit::currentTheme().text : kit::currentTheme().border;
        const qreal unit = height() / 32.0;
        const bool backwards = symbol_ == Symbol::Start || symbol_ == Symbol::Previous;
        kit::SmoothPainter painter(this);
        painter.translate(QRectF(rect()).center());
        painter.scale(backwards ? -unit : unit, unit);
        painter.setPen(kit::roundPen(ink, 2.4));
        painter.setBrush(ink);

        const QPolygonF chevron{{-2.5, -5}, {2.5, 0}, {-2.5, 5}};
        switch (symbol_) {
        case Symbol::Previous:
        case Symbol::Next: painter.drawPolyline(chevron); break;
        case Symbol::Start:
        case Symbol::End:
            painter.drawPolyline(chevron.translated(-2.5, 0));
            painter.drawLine(5, -5, 5, 5);
            break;
        case Symbol::Play: painter.drawPolygon(QPolygonF{{-3.5, -5}, {5, 0}, {-3.5, 5}}); break;
        case Symbol::Pause:
            painter.drawRect(-4, -5, 1, 10);
            painter.drawRect(3, -5, 1, 10);
            break;
        }
    }

    Qt::Key key_;
    Symbol symbol_{};
};

Transport::Transport(const kit::Preferences& preferences)
    : preferences_(preferences), slider_(new Scrubber),
      count_(kit::makeLabel({}, kit::TextRole::Caption, Qt::AlignRight | Qt::AlignVCenter))
{
    using Symbol = TransportButton::Symbol;
    auto* start = new TransportButton(*this, Symbol::Start, tr("To the start"), Qt::Key_Home);
    auto* back = new TransportButton(*this, Symbol::Previous, tr("Previous move"), Qt::Key_Left);
    //: Starts a replay running, as on a video player.
    play_ = new TransportButton(*this, Symbol::Play, tr("Play"), Qt::Key_Space);
    auto* next = new TransportButton(*this, Symbol::Next, tr("Next move"), Qt::Key_Right);
    auto* end = new TransportButton(*this, Symbol::End, tr("To the end"), Qt::Key_End);
    setLayout(kit::makeRow({start, back, play_, next, end, {slider_, 1}, count_}, {2, QMargins()}));
    slider_->setAccessibleName(tr("Position in the game"));
    setFocusProxy(slider_);
    connect(slider_, &QSlider::valueChanged, this, [this](int stop) {
        const bool stepped = stop == std::exchange(stop_, stop) + 1;
        showCount();
        emit moved(stepped);
    });
    connect(slider_, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
    beat_.callOnTimeout(this, [this] {
        slider_->setValue(stop_ + 1);
        setPlaying(stop_ < slider_->maximum());
    });
}

void Transport::setStops(std::vector<int> stops)
{
    const int kept = position();
    stops_ = std::move(stops);
    stop_ = stopAt(kept);
    const QSignalBlocker quiet(slider_);
    const int last = static_cast<int>(stops_.size()) - 1;
    slider_->setRange(0, last);
    slider_->setValue(stop_);
    slider_->setPageStep(std::max(1, last / 10));
    showCount();
}

void Transport::setFlags(const std::vector<int>& positions)
{
    slider_->flags = mapped(positions, [this](int each) { return stopAt(each); });
    slider_->update();
}

int Transport::stopAt(int position) const
{
    return std::max(0, static_cast<int>(std::ranges::upper_bound(stops_, position) - stops_.begin()) - 1);
}

void Transport::seek(int position)
{
    setPlaying(false);
    slider_->setValue(stopAt(position));
}

bool Transport::handleKey(int key)
{
    switch (key) {
    case Qt::Key_Left: slider_->triggerAction(QSlider::SliderSingleStepSub); break;
    case Qt::Key_Right: slider_->triggerAction(QSlider::SliderSingleStepAdd); break;
    case Qt::Key_PageDown: slider_->triggerAction(QSlider::SliderPageStepSub); break;
    case Qt::Key_PageUp: slider_->triggerAction(QSlider::SliderPageStepAdd); break;
    case Qt::Key_Home: slider_->triggerAction(QSlider::SliderToMinimum); break;
    case Qt::Key_End: slider_->triggerAction(QSlider::SliderToMaximum); break;
    case Qt::Key_Space:
        if (stop_ == slider_->maximum())
            slider_->setValue(0);
        setPlaying(!beat_.isActive());
        break;
    default: return false;
    }
    return true;
}

void Transport::setPlaying(bool playing)
{
    // Even at the speed "instant", a replay has to be watchable.
    constexpr std::chrono::milliseconds kShortestBeat{80};
    if (playing)
        beat_.start(std::max(kShortestBeat, kit::beatOf(preferences_.get(kit::kSpeedSetting))));
    else
        beat_.stop();
    play_->setSymbol(playing ? TransportButton::Symbol::Pause : TransportButton::Symbol::Play,
                     playing ? tr("Pause") : tr("Play"));
}

void Transport::showCount()
{
    const auto text = [this](int stop) {
        return tr("Move %1 of %2").arg(QString::number(stop), QString::number(slider_->maximum()));
    };
    count_->setText(text(stop_));
    // The slider must not change length under the mouse.
    count_->setMinimumWidth(count_->fontMetrics().horizontalAdvance(text(slider_->maximum()) + "0"));
}

} // namespace gridfire::ui::replay
