#pragma once

#include "ui/kit/settings/preferences.h"
#include "ui/war/words/narration.h"

#include <QTimer>

#include <chrono>
#include <deque>

namespace gridfire::ui::war_view {

/// Events that are shown at once. If there is a pause, it is the time that the last of them takes.
struct Moment {
    war::SeenEvents events;
    std::vector<WarLogLine> lines;
    std::chrono::milliseconds pause{};
};

/// Plays events that have already happened, at the chosen speed. The time it takes depends on those events
/// alone, so what was not seen takes none. It always ends on the observation it was given.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(war::Observation shown, const kit::Preferences& preferences, QObject* parent = nullptr);

    const war::Observation& shown() const { return shown_; }

    /// Plays the events after those already waiting, then shows `after`.
    void play(const war::SeenEvents& events, const war::Observation& after);
    /// Plays all that is waiting at once.
    void skip();
    bool busy() const { return !cues_.empty(); }

signals:
    /// shown() is a new moment: the last one, unless busy().
    void advanced(const gridfire::ui::war_view::Moment& moment);

private:
    using Cue = std::variant<war::SeenEvent, WarLogLine, war::Observation>;
    enum class Pauses { Kept, Skipped };

    void advance(Pauses pauses);
    std::chrono::milliseconds pauseAfter(const war::SeenEvent& event) const;

    war::Observation shown_;
    const kit::Preferences& preferences_;
    std::deque<Cue> cues_;
    QTimer timer_;
};

} // namespace gridfire::ui::war_view
