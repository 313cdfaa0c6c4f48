#pragma once

#include "record/record.h"

#include <QObject>

#include <functional>

namespace gridfire::control {

class SeatView;

/// The referee of one game in progress. It knows everything, and takes a move from whichever seat it awaits,
/// whoever sits there. Drivers and pages reach it only through a SeatView.
class Match : public QObject {
    Q_OBJECT

public:
    const storage::Record& record() const { return record_; }
    const storage::Seats& seats() const { return record_.seats; }
    virtual SeatView& viewOf(Seat seat) const = 0;

    /// Whether the game cannot go on until that seat has acted.
    virtual bool awaits(Seat seat) const = 0;
    bool computerToMove() const;
    virtual bool over() const = 0;
    /// Whether a person has put anything into it that a new game would cut short.
    virtual bool underWay() const = 0;

    virtual void surrender(Seat seat) = 0;
    void markAssisted();

    /// Whether a network game was abandoned, or stopped over a foul. It then awaits nobody.
    bool calledOff() const;
    /// For a network game's session: makes any moves and changes to the record as one, to be saved together.
    void amend(const std::function<void(storage::Record&)>& change);

signals:
    /// Comes before changed(). What is done in answer to it becomes part of the same change.
    void changing();
    /// The record is different now.
    void changed();

protected:
    explicit Match(storage::Record record) : record_(std::move(record)) {}

    template <class Body>
    Body& bodyAs()
    {
        return record_.body.as<Body>();
    }

    /// To be called after each change to the body.
    void touch();

private:
    storage::Record record_;
    bool amending_ = false;
};

} // namespace gridfire::control
