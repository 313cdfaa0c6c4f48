#pragma once

#include <QObject>

namespace gridfire::control {

/// Supplies one seat's moves, through that seat's view, whenever it has them. Each kind of Occupant has one.
class Driver : public QObject {
public:
    /// The match awaits the seat. Called again after anything that the driver may have been waiting for.
    virtual void ask() = 0;
    /// The match does not await the seat, or is being left.
    virtual void rest() {}
    /// Whether it is working out a move on another thread.
    virtual bool thinking() const { return false; }
};

} // namespace gridfire::control
