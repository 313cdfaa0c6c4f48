#pragma once

#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/sound.h"
#include "ui/war/field/battlefield_scene.h"
#include "ui/war/words/narration.h"

#include <QTimer>

#include <deque>

namespace gridfire::ui::war_view {

/// Plays events that have already happened on a battlefield, at the chosen speed. The time it takes depends
/// on those events alone, so what was not seen takes none. It always ends on the observation it was given.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(BattlefieldScene& scene, const kit::Preferences& preferences, QObject* parent = nullptr);

    /// Plays the events after those already waiting, then shows `after`.
    void play(const war::SeenEvents& events, const war::Observation& after);
    /// Plays all that is waiting at once.
    void skip();
    bool busy() const { return !cues_.empty(); }

signals:
    /// Each event as it is played, with the log's sentence if one begins there.
    void eventPlayed(const gridfire::war::SeenEvent& event);
    void narrated(const gridfire::ui::war_view::WarLogLine& line);
    void soundRequested(gridfire::ui::kit::Sound sound);
    /// The scene shows a new moment: the last one, unless busy().
    void advanced();

private:
    using Cue = std::variant<war::SeenEvent, WarLogLine, war::Observation>;
    enum class Pauses { Kept, Skipped };

    void advance(Pauses pauses);
    std::chrono::milliseconds pauseAfter(const war::SeenEvent& event, const war::Observation& view) const;

    BattlefieldScene& scene_;
    const kit::Preferences& preferences_;
    std::deque<Cue> cues_;
    QTimer timer_;
};

} // namespace gridfire::ui::war_view
