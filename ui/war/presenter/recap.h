#pragma once

#include "war/rules/events.h"

#include <QString>

#include <map>
#include <vector>

namespace gridfire::ui::war_view {

/// What a viewer has seen since its own turn ended. It stays on the board as arrows and numbers, so that the
/// enemy's turn can be read without having been watched.
class Recap {
public:
    struct Harm {
        int damage = 0;
        bool fatal = false;
        bool operator==(const Harm&) const = default;
    };

    /// A game with no luck in it opens with no word of whose turn it is: `ownTurn` says.
    explicit Recap(Seat viewer, bool ownTurn = false) : viewer_(viewer), ownTurn_(ownTurn) {}

    /// Ignores the viewer's own turn, and starts afresh when that is over.
    void add(const war::SeenEvent& event);

    const std::vector<std::vector<Cell>>& marches() const { return marches_; }
    const std::vector<war::Attack>& attacks() const { return attacks_; }
    const std::map<Cell, Harm>& harm() const { return harm_; }

    /// A few short sentences, the gravest first.
    QString text() const;

private:
    void note(const war::SeenEvent& event);

    Seat viewer_;
    bool ownTurn_;
    std::vector<std::vector<Cell>> marches_;
    std::vector<war::Attack> attacks_;
    std::map<Cell, Harm> harm_;
    int unitsLost_ = 0;
    int villagesTaken_ = 0;
    int baseDamage_ = 0;
    bool glimpsed_ = false;
    int newlyInSight_ = 0;
    war::RoundEvent event_ = war::RoundEvent::None;
    war::Weather weather_ = war::Weather::Clear;
};

} // namespace gridfire::ui::war_view
