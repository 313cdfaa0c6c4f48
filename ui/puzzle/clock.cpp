#include "ui/puzzle/clock.h"

#include "ui/puzzle/puzzle_settings.h"
#include "ui/puzzle/puzzle_words.h"

#include <QEvent>

namespace gridfire::ui::puzzle_view {

Clock::Clock(puzzle::Match& match, kit::Preferences& preferences) : match_(match), preferences_(preferences)
{
    setFlat(true);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Clock"));
    // Ticks are counted, and not the time between them, so that a computer's sleep adds nothing.
    second_.setObjectName("second");
    second_.setInterval(std::chrono::seconds(1));
    connect(&second_, &QTimer::timeout, this, [this] {
        match_.tick();
        refresh();
    });
    connect(this, &QPushButton::clicked, this, [this] {
        preferences_.set(kClockSetting, !preferences_.get(kClockSetting));
        refresh();
    });
    refresh();
}

bool Clock::event(QEvent* event)
{
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate)
        second_.stop();
    else if (isVisible() && (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate))
        second_.start();
    return QPushButton::event(event);
}

void Clock::refresh()
{
    const bool shown = preferences_.get(kClockSetting);
    setText(shown ? PuzzleWords::time(match_.body().seconds) : "–:––");
    setToolTip(shown ? tr("Hide the time") : tr("Show the time"));
    if (!hasFocus()) // Or a screen reader would speak every second.
        setAccessibleDescription(shown ? text() : toolTip());
    if (match_.over())
        second_.stop();
}

} // namespace gridfire::ui::puzzle_view
