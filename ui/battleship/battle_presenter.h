#pragma once

#include "battleship/ai/critic.h"
#include "battleship/play/battleship_seat_view.h"
#include "control/background_job.h"
#include "ui/battleship/commentary.h"
#include "ui/battleship/waters/waters_picture.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/playback_queue.h"
#include "ui/kit/widgets/sound.h"

namespace gridfire::ui::battleship_view {

/// All that the screen shows of a battle, and all that input does to it, with no widget.
///
/// The game never waits for it. Input, the pictures and the spoken status follow the game. What is drawn, the
/// banner, the frames, the log and the sounds follow the shells.
class BattlePresenter : public QObject {
    Q_OBJECT

public:
    struct Waters {
        WatersPicture picture; ///< As the game stands.
        WatersPicture seen;    ///< Without the answers to the shells in the air.
        std::size_t landed = 0;
        WatersRole role = WatersRole::Idle;
    };

    BattlePresenter(control::BattleshipSeatView& view, const kit::Preferences& preferences,
                    std::shared_ptr<battleship::OddsCache> cache);

    /// Whoever at this screen fires next.
    Seat shooterSeat() const { return shooter().seat(); }
    bool salvo() const { return view_.rules().turn == battleship::TurnRule::Salvo; }
    const Waters& watersOf(Seat owner) const { return waters_[owner]; }
    const kit::StatusLine::Message& spoken() const { return spoken_; }
    const kit::StatusLine::Message& banner() const { return banner_; }
    const std::vector<LogLine>& log() const { return log_; }
    /// "Fire 2/5", while there is a salvo to mark.
    std::optional<QString> fireButtonText() const;
    bool volleyReady() const { return shooter().awaited() && unmarked() == 0; }

    // Advice for whoever is to fire, from that person's own hit map. It marks the game as assisted.

    void askForHint() { seekAdvice(shooter().volleySize()); }
    void showOdds(bool wanted);

    // Input. Each first lands the shells in the air.

    /// Fires at the cell or, in a salvo, marks or unmarks it.
    void activate(Seat owner, Cell cell);
    void fireVolley();
    void cycleNote(Seat owner, Cell cell);
    /// Unmarks all targets.
    void cancel();

signals:
    /// The pictures, or whose turn they are drawn for.
    void boardsChanged();
    /// The status, the log, the roles or the Fire button.
    void turnChanged();
    void shellLaunched(gridfire::Seat owner, gridfire::Cell target, std::chrono::milliseconds flight);
    /// What is seen of those waters now has the shot. `impact` is how long a splash lasts.
    void shellLanded(gridfire::Seat owner, const gridfire::battleship::Shot& shot,
                     std::chrono::milliseconds impact);
    void cellRefused(gridfire::Seat owner, gridfire::Cell cell);
    void hinted(gridfire::Cell best);
    void oddsChanged(bool sampled);
    void soundRequested(gridfire::ui::kit::Sound sound);
    /// The game has ended while on show, and its last shot has been seen.
    void ended();

private:
    void seekAdvice(int hintCount);
    void takeAdvice(const std::optional<battleship::Odds>& odds, const std::vector<battleship::Hint>& hints);
    void play(const battleship::Event& event);
    void addShell(Seat owner, const battleship::Shot& shot, std::chrono::milliseconds flight);
    void finishEvent(const battleship::Event& event);
    void showBoards();
    void showTurn();
    void showCall();
    void remark(const QString& detail);
    void refuse(const QString& reason);

    control::BattleshipSeatView& shooter() const { return view_.inControl(); }
    /// How many more targets the salvo needs. Nothing if there is none to mark.
    std::optional<int> unmarked() const;

    control::BattleshipSeatView& view_;
    const kit::Preferences& preferences_;
    std::shared_ptr<battleship::OddsCache> cache_;
    control::BackgroundJob adviceJob_;
    bool oddsWanted_ = false;
    std::optional<battleship::Odds> odds_;
    std::vector<Cell> hints_; ///< The likeliest first.
    kit::PlaybackQueue queue_;
    PerSeat<Waters> waters_;
    std::vector<LogLine> log_; ///< A line for each event that has been seen to its last shell.
    kit::StatusLine::Message spoken_;
    kit::StatusLine::Message banner_;
};

} // namespace gridfire::ui::battleship_view
