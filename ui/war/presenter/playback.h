#pragma once

#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/playback_queue.h"
#include "ui/war/words/words.h"

namespace gridfire::ui::war_view {

/// Events that are shown at once.
struct Moment {
    war::SeenEvents events;
    std::vector<WarLogLine> lines;
    std::chrono::milliseconds lastTakes{}; ///< How long the last of the events stays on show.
};

/// Plays events that have already happened, at the chosen speed. The time it takes depends on those events
/// alone, so what was not seen takes none. It always ends on the observation it was given.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(war::Observation shown, People people, const kit::Preferences& preferences);

    const war::Observation& shown() const { return shown_; }

    /// Plays the events after those already waiting, then shows `after`.
    void play(const war::SeenEvents& events, const war::Observation& after);
    /// After what is waiting, which ends on `view`, nothing more happens for a beat.
    void holdForABeat(const war::Observation& view);
    /// Whether any of the events would stay on show, at a speed other than instant.
    static bool takeTime(const war::SeenEvents& events);
    /// Plays all that is waiting at once.
    void skip() { queue_.skip(); }
    bool busy() const { return queue_.busy(); }

signals:
    /// shown() is a new moment: the last one, unless busy().
    void advanced(const gridfire::ui::war_view::Moment& moment);

private:
    std::chrono::milliseconds pauseAfter(const war::SeenEvent& event) const;

    war::Observation shown_;
    People people_;
    const kit::Preferences& preferences_;
    Moment moment_; ///< What the steps since the last pause have shown.
    kit::PlaybackQueue queue_;
};

} // namespace gridfire::ui::war_view
