#include "control/session/session_store.h"

#include "control/match.h"
#include "net/letters/letter_peer.h"
#include "storage/disk/files.h"

#include <QDir>

namespace gridfire::control {

SessionStore::SessionStore(storage::Autosave& autosave, const QString& dataFolder)
    : autosave_(autosave), folder_(dataFolder + "/leaving")
{
    connect(&autosave, &storage::Autosave::settled, this, &SessionStore::settled);
}

// NOLINTNEXTLINE(bugprone-exception-escape): a Result throws only if it is read unchecked.
SessionStore::~SessionStore()
{
    for (Session* session : all())
        session->leave();
    autosave_.flush();
    emit settled();
}

void SessionStore::watch(Session& session)
{
    if (session.hasSaver())
        return;
    watchLeaving(session);
    const auto begun = std::make_shared<storage::GameKey>();
    connect(this, &SessionStore::settled, &session, [this, &session, begun] {
        if (!autosave_.busy())
            session.saved(autosave_.hasWritten(*begun));
    });
    connect(&session, &Session::failed, this, [&session] {
        if (session.stage() == storage::Stage::Inviting) // The seat has gone to someone else, or is gone.
            session.abandon();
    });
    session.saveWith([this, &session, begun](const storage::Record& record) {
        const bool countedOn = record.network->link
                                   ? canResume(record)
                                   : !isClosed(record) && session.stage() != storage::Stage::Inviting;
        if (keyOf(record) == *begun) {
            autosave_.save(record);
        } else if (countedOn) {
            *begun = keyOf(record);
            autosave_.begin(record);
        } else {
            session.saved();
        }
    });
}

Session& SessionStore::keep(Session::Handle handle)
{
    Session& session = *handle;
    kept_[&session].session = std::move(handle);
    watch(session);
    seat(session);
    connect(&session, &Session::ready, this, [this, &session] { seat(session); });
    connect(&session, &Session::changed, this, &SessionStore::changed);
    emit opened(&session);
    emit changed();
    return session;
}

void SessionStore::seat(Session& session)
{
    Match* match = session.record()->kind()->makeMatch(*session.record()).release();
    match->setParent(this);
    Match* previous = std::exchange(kept_.at(&session).match, match);
    session.seatIn(*match);
    if (previous == nullptr)
        return;
    previous->disconnect();
    emit matchReplaced(&session);
    previous->deleteLater();
}

Session& SessionStore::reopen(const storage::Record& record)
{
    return keep(Session::resume(record, timing_, &relays_));
}

Session* SessionStore::open(const storage::GameKey& key)
{
    if (Session* session = find(key))
        return session;
    const auto record = autosave_.resume(key);
    return record ? &reopen(*record) : nullptr;
}

void SessionStore::openAll()
{
    autosave_.resumeNetworkGames([this](const storage::Record& record) {
        if (find(keyOf(record)) == nullptr)
            reopen(record);
    });
}

void SessionStore::release(Session& session)
{
    if (const net::LetterPeer* letters = session.letters();
        letters != nullptr && session.closed() && (session.keepsLink() || session.rematchAsked()) &&
        (letters->unsent() || session.linkState() != net::LinkState::Closed))
        return;
    session.leave();
    autosave_.release(keyOf(*session.record()));
    autosave_.flush();
    emit settled();
    Kept kept = std::move(kept_.extract(&session).mapped());
    emit released(&session);
    kept.match->disconnect();
    kept.match->deleteLater();
    if (session.stage() == storage::Stage::Leaving) {
        session.detach();
        watchLeaving(*leaving_.emplace_back(std::move(kept.session)));
    }
    emit changed();
}

std::vector<Session*> SessionStore::all() const
{
    return mapped(kept_, [](const auto& each) { return each.second.session.get(); });
}

Session* SessionStore::find(const storage::GameKey& key) const
{
    // The next game has a file of its own while the last is still on show.
    const auto found = std::ranges::find_if(kept_, [&key](const auto& each) {
        const storage::GameKey shown = keyOf(*each.first->record());
        return shown == key || storage::GameKey{each.first->latestGame(), shown.guest} == key;
    });
    return found != kept_.end() ? found->second.session.get() : nullptr;
}

Match& SessionStore::matchOf(const Session& session) const
{
    return *kept_.at(&session).match;
}

void SessionStore::watchLeaving(Session& session)
{
    connect(&session, &Session::leaving, this, [this](const storage::Record& record) {
        const QString path = folder_ + '/' + record.header.id.toString(QUuid::WithoutBraces) +
                             (keyOf(record).guest ? "-guest.gridfire" : ".gridfire");
        // If this fails, the friend is still told for as long as the window is open.
        if (!record.network->link)
            QFile::remove(path);
        else if (!storage::makeFolder(folder_))
            static_cast<void>(storage::writeResumable(path, record));
    });
    connect(&session, &Session::changed, this, [this] {
        std::erase_if(leaving_, [](const auto& each) { return each->stage() != storage::Stage::Leaving; });
    });
}

void SessionStore::resumeLeaving()
{
    constexpr int kDaysOfTrying = 30; // A friend who has stayed away for so long is not expected any more.
    if (std::exchange(leavingResumed_, true))
        return;
    const QDateTime oldest = QDateTime::currentDateTimeUtc().addDays(-kDaysOfTrying);
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.gridfire"}, QDir::Files)) {
        if (file.lastModified() < oldest) {
            QFile::remove(file.filePath());
            continue;
        }
        const auto record = storage::readRecord(file.filePath());
        if (!record || !record->network || !record->network->link || !isClosed(*record) ||
            find(keyOf(*record)) != nullptr)
            continue;
        if (const auto& letters = record->network->link->letters) {
            // Once a side has left, nothing more can come through a relay.
            keep(Session::resume(*record, timing_,
                                 record->network->left && !letters->unsent ? nullptr : &relays_));
        } else {
            Session& session = *leaving_.emplace_back(Session::resume(*record, timing_));
            watchLeaving(session);
            emit leavingResumed(&session);
        }
    }
}

void SessionStore::stopLeaving(quint16 port)
{
    std::erase_if(leaving_,
                  [port](const auto& each) { return each->hosting() && each->address().port == port; });
}

} // namespace gridfire::control
