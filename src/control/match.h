#pragma once

#include "control/task.h"
#include "storage/record/record.h"

#include <QObject>

namespace gridfire::control {

/// One game in progress: what GameController needs of it, whichever game it is. Each game's subclass adds the
/// person's moves, and signals that carry only what the person's seat may know.
class Match : public QObject {
    Q_OBJECT

public:
    virtual storage::Record record() const = 0;
    virtual bool over() const = 0;
    /// Whether the person has put anything into it that a new game would cut short.
    virtual bool underWay() const = 0;
    virtual void surrender() = 0;

    virtual bool computerToMove() const = 0;
    /// Works the computer's next move out from a copy of its observation, then plays it.
    virtual Task computerMove() = 0;
    /// Whether that move waits for a beat, so that the one before it can be seen. A game whose page plays
    /// events from a queue, at its own speed, says no.
    virtual bool computerWaitsForBeat() const = 0;

signals:
    /// The record is different now.
    void changed();
};

} // namespace gridfire::control
