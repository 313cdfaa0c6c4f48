#include "ui/shell/replay/transport.h"

#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/replay/scrubber.h"
#include "ui/shell/replay/transport_button.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace gridfire::ui::replay {

Transport::Transport(const kit::Preferences& preferences, QWidget* parent)
    : QWidget(parent), preferences_(preferences), slider_(new Scrubber),
      play_(new TransportButton(TransportButton::Symbol::Play)),
      count_(kit::makeLabel({}, kit::TextRole::Muted))
{
    using Symbol = TransportButton::Symbol;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto add = [&](TransportButton* button, Qt::Key key) {
        connect(button, &QPushButton::clicked, this, [this, key] { handleKey(key); });
        row->addWidget(button);
    };
    add(new TransportButton(Symbol::Start), Qt::Key_Home);
    add(new TransportButton(Symbol::Previous), Qt::Key_Left);
    add(play_, Qt::Key_Space);
    add(new TransportButton(Symbol::Next), Qt::Key_Right);
    add(new TransportButton(Symbol::End), Qt::Key_End);
    row->addWidget(slider_, 1);
    row->addWidget(count_);

    count_->setWordWrap(false);
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    slider_->setAccessibleName(tr("Position in the game"));
    setFocusProxy(slider_);
    connect(slider_, &QSlider::valueChanged, this, &Transport::follow);
    connect(slider_, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
    connect(&beat_, &QTimer::timeout, this, [this] {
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
    std::vector<int> flags;
    flags.reserve(positions.size());
    for (const int each : positions)
        flags.push_back(stopAt(each));
    slider_->setFlags(std::move(flags));
}

int Transport::position() const
{
    return stops_[stop_];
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
        setPlaying(!playing());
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
    play_->setSymbol(playing ? TransportButton::Symbol::Pause : TransportButton::Symbol::Play);
}

void Transport::follow(int stop)
{
    const bool stepped = stop == stop_ + 1;
    stop_ = stop;
    showCount();
    emit moved(stepped);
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
