#pragma once

#include "record/record.h"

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

    /// Whether a network game is not in play: it has yet to begin, is held up, or has stopped with no result.
    /// It then awaits nobody.
    bool calledOff() const;
    /// Takes note of how a network game's session stands.
    void setNetwork(const storage::NetworkGame& network);
    /// The record as it was after that many moves, and then the surrender of `loser`, if there is one.
    storage::Record cutBack(int moves, std::optional<Seat> loser) const;

signals:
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
};

/// What every game answers alike, given its body (which has `moves`), its referee and its levels.
template <class OwnBody, class OwnMatch, class OwnLevel>
class GameTypeOf : public storage::GameType {
public:
    using Record = storage::Record;

    std::vector<storage::Level> levels() const final { return storage::allLevels<OwnLevel>(); }
    int moveCount(const Record& record) const final { return static_cast<int>(bodyIn(record).moves.size()); }
    std::unique_ptr<Match> makeMatch(const Record& game) const final
    {
        return std::make_unique<OwnMatch>(game);
    }

protected:
    ~GameTypeOf() = default;

    static const OwnBody& bodyIn(const Record& record) { return record.body.as<OwnBody>(); }
};

} // namespace gridfire::control
