#include "control/session/session_store.h"

#include "storage/disk/files.h"

#include <QDir>

namespace gridfire::control {
namespace {

/// A friend who has stayed away for so long is not expected any more.
constexpr int kDaysOfTrying = 30;

} // namespace

SessionStore::SessionStore(storage::Autosave& autosave, const QString& dataFolder)
    : autosave_(autosave), folder_(dataFolder + "/leaving")
{
    connect(&autosave, &storage::Autosave::settled, this, &SessionStore::settled);
}

void SessionStore::watch(Session& session)
{
    if (session.hasSaver())
        return;
    watchLeaving(session);
    connect(this, &SessionStore::settled, &session, [this, &session] {
        if (!autosave_.busy() && session.record() != nullptr)
            session.saved(autosave_.hasWritten(session.record()->kind()));
    });
    connect(&session, &Session::failed, this, [&session] {
        if (session.stage() == storage::Stage::Inviting) // The seat has gone to someone else, or is gone.
            session.abandon();
    });
    session.saveWith([this, &session, begun = QUuid()](const storage::Record& record) mutable {
        const bool countedOn = record.network->link
                                   ? canResume(record)
                                   : !isClosed(record) && session.stage() != storage::Stage::Inviting;
        if (record.header.id == begun) {
            autosave_.save(record);
        } else if (countedOn) {
            begun = record.header.id;
            autosave_.begin(record);
        } else {
            session.saved();
        }
    });
}

void SessionStore::release(Session::Handle session)
{
    session->leave();
    autosave_.flush();
    emit settled();
    if (session->stage() != storage::Stage::Leaving)
        return;
    session->detach();
    watchLeaving(*session);
    leaving_.push_back(std::move(session));
}

void SessionStore::watchLeaving(Session& session)
{
    connect(&session, &Session::leaving, this, [this](const storage::Record& record) {
        const QString path = folder_ + '/' + record.header.id.toString(QUuid::WithoutBraces) + ".gridfire";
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

void SessionStore::resumeLeaving(const net::Timing& timing)
{
    const QDateTime oldest = QDateTime::currentDateTimeUtc().addDays(-kDaysOfTrying);
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.gridfire"}, QDir::Files)) {
        const auto record = storage::readRecord(file.filePath());
        if (file.lastModified() < oldest) {
            QFile::remove(file.filePath());
        } else if (record && record->network && record->network->link &&
                   record->network->stage == storage::Stage::Leaving) {
            watchLeaving(*leaving_.emplace_back(Session::resume(*record, timing)));
        }
    }
}

void SessionStore::freePort(quint16 port)
{
    std::erase_if(leaving_,
                  [port](const auto& each) { return each->hosting() && each->address().port == port; });
}

} // namespace gridfire::control
