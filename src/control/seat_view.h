#pragma once

#include "common/random.h"
#include "record/occupant.h"

#include <QObject>

namespace gridfire::control {

class Match;

/// A game as one seat knows it, and the moves that it can make. It offers no way to the state or the record,
/// so whatever holds one, a page or a computer player, cannot show or use what is hidden from that seat.
class SeatView : public QObject {
    Q_OBJECT

public:
    Seat seat() const { return seat_; }
    const storage::Seats& seats() const;
    const storage::Occupant& opponent() const { return seats()[opponentOf(seat_)]; }
    /// Whether both seats' occupants look at this screen.
    bool sharesScreen() const { return betweenPeople(seats()); }
    /// Whether that other person has to look away before this view is shown.
    bool hidesFromOtherPerson() const { return sharesScreen() && holdsSecrets(); }
    /// The seat's own randomness, so that what it draws repeats with a given seed.
    Seed ownSeed() const;

    bool awaited() const;
    /// Whether it has made a move that counts only once a friend has answered it.
    virtual bool awaitsAnswer() const { return false; }
    bool over() const;
    bool underWay() const;
    void surrender();

    /// Hints, odds and delegation. Over a network they are off unless the host allows them.
    bool assistanceAllowed() const;
    /// Comes before any of those. False if they are not allowed; else the game counts as assisted.
    [[nodiscard]] bool requestAssistance();
    bool assisted() const;
    /// Does nothing once the game is over.
    void markAssisted();

protected:
    SeatView(Match& match, Seat seat) : referee_(match), seat_(seat) {}

    virtual bool holdsSecrets() const { return false; }

private:
    Match& referee_;
    Seat seat_;
};

} // namespace gridfire::control
