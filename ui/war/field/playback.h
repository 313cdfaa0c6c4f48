#pragma once

#include "ui/kit/settings.h"
#include "ui/kit/sound.h"
#include "ui/war/field/battlefield_scene.h"
#include "ui/war/words/narration.h"

#include <QTimer>

#include <deque>

namespace gridfire::ui {

/// Plays events that have already happened on a battlefield, at the chosen speed. The time it takes depends
/// on those events alone, so what was not seen takes none. It always ends on the observation it was given.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(BattlefieldScene& scene, const Preferences& preferences, QObject* parent = nullptr);

    /// Plays the events after those already waiting, then shows `after`.
    void play(const war::SeenEvents& events, const war::Observation& after);
    /// Plays all that is waiting at once.
    void skip();
    bool busy() const { return !cues_.empty(); }

signals:
    /// Each event as it is played, with the log's sentence if one begins there.
    void eventPlayed(const gridfire::war::SeenEvent& event);
    void narrated(const gridfire::ui::WarLogLine& line);
    void soundRequested(gridfire::ui::Sound sound);
    /// The scene shows a new moment: the last one, unless busy().
    void advanced();

private:
    using Cue = std::variant<war::SeenEvent, WarLogLine, war::Observation>;
    enum class Pauses { Kept, Skipped };

    void advance(Pauses pauses);
    std::chrono::milliseconds pauseAfter(const war::SeenEvent& event, const war::Observation& view) const;

    BattlefieldScene& scene_;
    const Preferences& preferences_;
    std::deque<Cue> cues_;
    QTimer timer_;
};

} // namespace gridfire::ui
