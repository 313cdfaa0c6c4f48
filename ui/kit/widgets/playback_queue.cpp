#include "ui/kit/widgets/playback_queue.h"

namespace gridfire::ui::kit {

PlaybackQueue::PlaybackQueue()
{
    pause_.setSingleShot(true);
    pause_.setTimerType(Qt::PreciseTimer);
    connect(&pause_, &QTimer::timeout, this, &PlaybackQueue::play);
}

void PlaybackQueue::play()
{
    if (!pause_.isActive())
        advance(Pauses::Kept);
}

void PlaybackQueue::skip()
{
    pause_.stop();
    advance(Pauses::Skipped);
}

void PlaybackQueue::advance(Pauses pauses)
{
    if (!busy())
        return;
    while (busy() && !pause_.isActive()) {
        const Step step = std::move(steps_.front());
        steps_.pop_front();
        if (const auto pause = step(pauses); pause.count() > 0 && pauses == Pauses::Kept)
            pause_.start(pause);
    }
    emit advanced();
}

} // namespace gridfire::ui::kit
