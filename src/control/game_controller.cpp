#include "control/game_controller.h"

#include "net/letters/letter_peer.h"

namespace gridfire::control {

GameController::GameController(const QString& dataFolder, QObject* parent)
    : QObject(parent), dataFolder_(dataFolder),
      autosave_(dataFolder), pace_{.saving = [this] { return autosave_.busy(); }}
{
    connect(&autosave_, &storage::Autosave::settled, this, &GameController::advance);
    connect(&autosave_, &storage::Autosave::foundAssisted, this, [this](const QUuid& game) {
        if (match_ != nullptr && match_->record().header.id == game)
            view()->markAssisted();
    });
    connect(&sessions_, &SessionStore::matchReplaced, this, [this](Session* session) {
        if (session == session_)
            show(*session);
    });
}

void GameController::start(const storage::Record& record)
{
    for (const storage::UnfinishedGame& game : autosave_.games()) {
        if (game.record->kind() == record.kind() && record.kind()->restarts(record, *game.record) &&
            resume(game.key))
            return;
    }
    if (Session* running = sessions_.find(keyOf(record))) {
        if (running == session_)
            close();
        if (sessions_.find(keyOf(record)) != nullptr)
            sessions_.release(*running);
    }
    if (!record.network)
        autosave_.begin(record);
    play(record);
}

void GameController::play(const storage::Record& record)
{
    if (record.network)
        return show(sessions_.reopen(record));
    Match* match = record.kind()->makeMatch(record).release();
    match->setParent(this);
    connect(match, &Match::changed, this, [this, match] { autosave_.save(match->record()); });
    adopt(match, nullptr);
}

bool GameController::wouldCutShort(const storage::Record& record) const
{
    const auto displaced = autosave_.displacedBy(record);
    return displaced && hasMoves(*displaced->record) &&
           record.kind()->makeMatch(*displaced->record)->underWay();
}

bool GameController::resume(const storage::GameKey& key)
{
    if (Session* session = sessions_.find(key))
        show(*session);
    else if (const auto record = autosave_.resume(key))
        play(*record);
    else
        return false;
    return true;
}

bool GameController::resumeLatest()
{
    const auto record = autosave_.resumeLatest();
    return record && resume(keyOf(*record));
}

void GameController::abandon(const storage::GameKey& key)
{
    const auto game = autosave_.find(key);
    Session* session = game && game->record->network ? sessions_.open(key) : sessions_.find(key);
    net::LetterPeer* letters = session != nullptr ? session->letters() : nullptr;
    if (letters != nullptr && session->closed()) // The player will not copy the last one.
        letters->markSent();
    if (session != nullptr)
        session->abandon();
    else
        autosave_.retire(key);
    if (letters != nullptr && session->keepsLink() && letters->needsCopying())
        show(*session); // The friend hears of it only if the player copies the news.
    else if (match_ != nullptr && keyOf(match_->record()) == key)
        close();
    else if (session != nullptr)
        sessions_.release(*session);
}

void GameController::setBeat(std::chrono::milliseconds beat)
{
    if (std::exchange(pace_.beat, beat) > beat)
        QMetaObject::invokeMethod(this, &GameController::advance, Qt::QueuedConnection);
}

bool GameController::computerThinking() const
{
    return std::ranges::any_of(
        kSeats, [this](Seat seat) { return computers_[seat] != nullptr && computers_[seat]->thinking(); });
}

void GameController::adopt(Match* match, Session* session)
{
    Match* previous = std::exchange(match_, match);
    Session* previousSession = std::exchange(session_, session);
    if (previous != nullptr)
        previous->disconnect(this);
    for (const Seat seat : kSeats) {
        if (ComputerDriver* computer = std::exchange(computers_[seat], nullptr)) {
            computer->rest();
            computer->deleteLater();
        }
        if (match_ == nullptr || !isComputer(match_->seats()[seat]) || match_->record().kind()->solitary())
            continue;
        computers_[seat] = match_->record().kind()->makeComputer(
            *match_, seat, {pace_, caches_, learning_ ? std::optional(dataFolder_) : std::nullopt});
        computers_[seat]->setParent(match_);
    }
    if (match_ != nullptr) {
        const bool secondIsAsked = betweenPeople(match_->seats()) && match_->awaits(Seat::Second);
        onScreen_ = secondIsAsked ? Seat::Second : viewingSeat(match_->seats());
        connect(match_, &Match::changed, this, &GameController::advance);
    }
    emit matchChanged();
    if (previous != nullptr && (previousSession == nullptr || previousSession != session))
        leave(*previous, previousSession);
    advance();
}

void GameController::leave(Match& match, Session* session)
{
    if (session != nullptr) {
        const bool nextGameAgreed = session->stage() >= storage::Stage::Committing && session->rematchAsked();
        if (session->closed() && !nextGameAgreed)
            sessions_.release(*session);
        return;
    }
    if (const storage::GameKey key = keyOf(match.record());
        match_ == nullptr || keyOf(match_->record()) != key)
        autosave_.release(key);
    // Later, since this may have been called from one of its pages.
    match.disconnect();
    match.deleteLater();
}

// A person is asked by showing their view. A friend needs no asking: their moves come through the session.
void GameController::advance()
{
    for (const Seat seat : kSeats) {
        if (match_ == nullptr)
            return;
        const bool awaited = match_->awaits(seat);
        if (ComputerDriver* computer = computers_[seat])
            awaited ? computer->ask() : computer->rest();
        else if (awaited && isPerson(match_->seats()[seat]) && std::exchange(onScreen_, seat) != seat)
            emit viewChanged();
    }
}

} // namespace gridfire::control
