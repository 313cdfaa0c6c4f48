#include "control/game_controller.h"

#include "control/person_driver.h"

namespace gridfire::control {
namespace {

/// A remote seat needs no asking: its moves come through the session.
class IdleDriver : public Driver {
public:
    void ask() override {}
};

Seat firstOnScreen(const Match& match)
{
    return betweenPeople(match.seats()) && match.awaits(Seat::Second) ? Seat::Second
                                                                      : viewingSeat(match.seats());
}

} // namespace

GameController::GameController(const QString& dataFolder, QObject* parent)
    : QObject(parent), dataFolder_(dataFolder),
      autosave_(dataFolder), pace_{.saving = [this] { return autosave_.busy(); }}
{
    connect(&autosave_, &storage::Autosave::settled, this, &GameController::advance);
    connect(&autosave_, &storage::Autosave::foundAssisted, this, [this](const QUuid& game) {
        if (match_ != nullptr && match_->record().header.id == game)
            view()->markAssisted();
    });
}

// NOLINTNEXTLINE(bugprone-exception-escape): a Result throws only if it is read unchecked.
GameController::~GameController()
{
    connectTo(nullptr);
}

void GameController::start(const storage::Record& record)
{
    reconnectTo(record);
    begin(record);
}

void GameController::start(Session::Handle session)
{
    connectTo(std::move(session));
    begin(*session_->record());
}

void GameController::begin(const storage::Record& record)
{
    if (!session_)
        autosave_.begin(record);
    adopt(record.kind()->makeMatch(record));
}

void GameController::connectTo(Session::Handle session)
{
    if (session_)
        sessions_.release(std::move(session_));
    session_ = std::move(session);
    if (!session_)
        return;
    sessions_.watch(*session_);
    connect(session_.get(), &Session::ready, this, [this] { begin(*session_->record()); });
}

void GameController::reconnectTo(const storage::Record& record)
{
    connectTo(nullptr); // It may hold the same port.
    if (!record.network || !canResume(record))
        return;
    sessions_.freePort(record.network->link->port);
    connectTo(Session::resume(record, timing_));
}

bool GameController::wouldCutShort(const storage::Record& record)
{
    const bool sameKind = match_ != nullptr && match_->record().kind() == record.kind();
    const auto current = sameKind ? match_->record() : autosave_.peek(record.kind());
    if (!current || storage::continues(record, *current))
        return false;
    // A friend is waiting in a network game, even before its first move.
    return current->network ? canResume(*current)
                            : hasMoves(*current) && current->kind()->makeMatch(*current)->underWay();
}

bool GameController::resume(std::optional<storage::GameKind> kind)
{
    const auto record = kind ? autosave_.resume(*kind) : autosave_.resumeLatest();
    if (!record)
        return false;
    reconnectTo(*record);
    adopt(record->kind()->makeMatch(*record));
    return true;
}

void GameController::close()
{
    connectTo(nullptr);
    adopt(nullptr);
}

void GameController::setBeat(std::chrono::milliseconds beat)
{
    if (std::exchange(pace_.beat, beat) > beat)
        QMetaObject::invokeMethod(this, &GameController::advance, Qt::QueuedConnection);
}

bool GameController::computerThinking() const
{
    return match_ != nullptr && (drivers_.first->thinking() || drivers_.second->thinking());
}

Driver* GameController::makeDriver(Seat seat)
{
    const storage::Record& record = match_->record();
    SeatView& seatView = match_->viewOf(seat);
    if (isRemote(record.seats[seat]))
        return new IdleDriver;
    if (isPerson(record.seats[seat])) {
        auto* person = new PersonDriver(seatView);
        connect(person, &PersonDriver::wantsScreen, this, [this](Seat asked) {
            if (std::exchange(onScreen_, asked) != asked)
                emit viewChanged();
        });
        return person;
    }
    return record.kind()->makeComputer(
        *match_, seat, {pace_, caches_, learning_ ? std::optional(dataFolder_) : std::nullopt});
}

void GameController::adopt(std::unique_ptr<Match> match)
{
    Match* previous = std::exchange(match_, match.release());
    for (const Seat seat : kSeats) {
        if (previous != nullptr)
            drivers_[seat]->rest();
        drivers_[seat] = match_ != nullptr ? makeDriver(seat) : nullptr;
    }
    if (match_ != nullptr) {
        match_->setParent(this);
        drivers_.first->setParent(match_);
        drivers_.second->setParent(match_);
        onScreen_ = firstOnScreen(*match_);
        connect(match_, &Match::changed, this, [this] {
            if (!session_) // A session saves the move together with its messages.
                autosave_.save(match_->record());
            advance();
        });
        if (session_)
            session_->seatIn(*match_);
    }
    emit matchChanged();
    if (previous != nullptr) {
        // Later, since this may have been called from one of its pages.
        previous->disconnect();
        previous->deleteLater();
    }
    advance();
}

void GameController::advance()
{
    for (const Seat seat : kSeats) {
        if (match_ == nullptr)
            return;
        if (match_->awaits(seat))
            drivers_[seat]->ask();
        else
            drivers_[seat]->rest();
    }
}

} // namespace gridfire::control
