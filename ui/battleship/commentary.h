#pragma once

#include "battleship/rules/observation.h"
#include "record/occupant.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/kit/widgets/move_log.h"
#include "ui/kit/widgets/status_line.h"

#include <QCoreApplication>

#include <span>

namespace gridfire::ui::battleship_view {

struct LogLine {
    QString text;
    kit::MoveLog::Side side{};
    kit::MoveLog::Stress stress{};
};

LogLine logLineOf(const battleship::Rules& rules, const battleship::Event& event, const storage::Seats& seats,
                  Seat viewer);

/// Puts a battle into words, for one person against a computer or a friend on the network, or for two people
/// by name.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)

public:
    /// Only the view's events, winner and seat to move need be in step, so it can be cut back to an earlier
    /// moment. `unmarked` is how many more targets the mover's salvo needs.
    Commentary(battleship::Observation view, const storage::Seats& seats, std::optional<int> unmarked,
               bool tossed);

    /// For the eye: what the last shots did, then who is to fire.
    kit::StatusLine::Message banner() const;
    /// For screen readers and tools, whose phrases do not change: whose turn it is, after every shot's
    /// answer.
    kit::StatusLine::Message spoken() const;

private:
    /// What the last player's turn has done so far.
    struct Damage {
        int hits = 0;
        QStringList sunk;
        QString lastHit; ///< The ship's name, only if it is the viewer's and the viewer may see it.
    };

    std::span<const battleship::Event> lastTurn() const;
    Damage damageIn(std::span<const battleship::Event> events) const;
    QString result(const Damage& damage) const;
    QString prompt() const;
    QString turn() const;
    QString detail(const QString& news, const QString& firstShot) const;
    QString firstShotBy(const QString& name) const;
    QString newsByName(Sinking sinking) const;
    kit::StatusLine::Tone toneOf(Seat seat) const;
    bool personToFire() const { return !view_.winner && (shared_ || view_.toMove == view_.seat); }

    battleship::Observation view_;
    PerSeat<QString> names_;
    bool shared_;
    bool remote_;
    std::optional<int> unmarked_;
    bool tossed_;
};

} // namespace gridfire::ui::battleship_view
