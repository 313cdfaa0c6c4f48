#pragma once

#include "storage/record/record.h"

#include <QObject>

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

signals:
    /// The record is different now.
    void changed();

protected:
    explicit Match(storage::Record record) : record_(std::move(record)) {}

    template <class Body>
    Body& bodyAs()
    {
        return std::get<Body>(record_.body);
    }

    /// To be called after each change to the body.
    void touch();

private:
    storage::Record record_;
};

} // namespace gridfire::control
