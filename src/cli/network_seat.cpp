#include "cli/network_seat.h"

#include "net/letters/letter_peer.h"
#include "storage/disk/files.h"

#include <QHostAddress>
#include <QJsonDocument>
#include <QUrl>

#include <ostream>

namespace gridfire::cli {

using control::Session;

/// A window redials for as long as it is open. A script should come to an end.
constexpr std::chrono::seconds kLongestAbsence(60);
constexpr std::chrono::seconds kWaitForLastCopies(3);

NetworkSeat::NetworkSeat(QString file, const Console& console, Games games)
    : file_(std::move(file)), console_(console), games_(games)
{
    absence_.setSingleShot(true);
    lastCopies_.callOnTimeout(&loop_, &QEventLoop::quit);
}

std::optional<storage::Record> NetworkSeat::savedGame(std::optional<Seat> own)
{
    if (file_.isEmpty() || !QFileInfo::exists(file_))
        return std::nullopt;
    storage::removeHalfWrittenCopies(file_);
    storage::removeHalfWrittenCopies(keysFile());
    storage::Record record = orFail(storage::readRecord(file_), file_ + ": ");
    if (!record.network || !isComputer(record.seats[own.value_or(viewingSeat(record.seats))]))
        throw badInput(file_ + ": holds a game that this command did not start; name another file");
    if (!isClosed(record) && !record.network->link)
        throw badInput(file_ + ": holds no seat key, so the game cannot be resumed");
    if (isClosed(record) && record.network->fairPlay.finding == storage::Finding::Pending)
        throw badInput(file_ + ": the game was abandoned; name another file");
    onDisk_.emplace(file_, record);
    if (const auto withKeys = storage::readRecord(keysFile());
        withKeys && isClosed(record) && withoutLink(*withKeys) == record)
        return onDisk_.emplace(keysFile(), *withKeys).first->second;
    return record;
}

void NetworkSeat::resume(const storage::Record& record)
{
    if (record.network->link)
        play(Session::resume(record, {}, &relays_));
    else
        report(record);
}

void NetworkSeat::play(Session::Handle handle)
{
    control::GameController controller({});
    Session& session = *handle;
    const net::LetterPeer* letters = session.letters();
    const QObject listener; // Goes before the controller does, and takes the connections with it.
    connect(&session, &Session::leaving, &listener, [&](const storage::Record& record) {
        if (letters != nullptr)
            save(keysFile(), record);
    });
    session.saveWith([&](const storage::Record& record) {
        if (!unsaved_ && save(file_, record))
            session.saved();
    });
    connect(
        &session, &Session::ready, &listener, [&] { controller.start(std::move(handle)); },
        Qt::SingleShotConnection);
    const auto checked = [&] {
        return session.closed() && session.fairPlay().finding != storage::Finding::Pending;
    };
    connect(&session, &Session::changed, &listener, [&] {
        if (letters != nullptr)
            return watchLetters(session, controller.match());
        watchLink(session);
        if (checked())
            loop_.quit();
    });
    connect(&session, &Session::failed, &listener,
            [this](const net::Failure& failure) { stop(badInput(describe(failure))); });
    connect(&absence_, &QTimer::timeout, &listener, [&] {
        const net::Failure absent{net::Cause::NobodyThere, toText(session.address())};
        stop(badInput(describe(letters != nullptr ? letters->relayTrouble().value_or(absent) : absent)));
    });

    const auto pasted = [letters] { return letters != nullptr && letters->mailboxes().empty(); };
    if (!failure_ && session.hosting() && session.linkState() != net::LinkState::Closed &&
        (!pasted() || letters->friendUnknown()))
        printInvitation(session);
    watchLink(session);
    if (!failure_)
        loop_.exec();
    if (failure_ && (unsaved_ || !checked()))
        throw Failure(*failure_);
    if (pasted() && letters->due())
        console_.out << letters->letter().toStdString() << '\n';
    if (checked())
        report(*session.record());
    if (letters != nullptr && !pasted() && letters->unsent() && !letters->leftAtRelay())
        throw badInput("no relay has taken the last letter; run this command again");
}

void NetworkSeat::printInvitation(const Session& session) const
{
    console_.out << session.invitation().toStdString() << std::endl;
    if (session.letters() != nullptr)
        return;
    const QString host = QUrl(session.invitation()).host();
    const bool askedForLoopback = QHostAddress(session.address().host).isLoopback();
    if (!askedForLoopback && !net::othersCanReach(host))
        console_.err << "note: no other computer can reach " << host.toStdString() << '\n';
}

void NetworkSeat::report(const storage::Record& record) const
{
    const storage::FairPlay& found = record.network->fairPlay;
    const std::optional<Seat> winner = positionOf(record, games_).winner;
    QJsonObject json{{"won", winner ? QJsonValue(winner == viewingSeat(record.seats)) : QJsonValue()},
                     {"moves", record.moveCount()},
                     {"verified", found.finding == storage::Finding::Verified},
                     {"finding", toQString(storage::kFindingNames[found.finding])}};
    if (!found.said.isEmpty())
        json["foul"] = QJsonObject{{"move", found.move}, {"said", found.said}, {"truth", found.truth}};
    console_.out << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

void NetworkSeat::stop(const Failure& failure)
{
    if (!failure_)
        failure_ = failure;
    loop_.quit();
}

bool NetworkSeat::save(const QString& path, const storage::Record& record)
{
    const auto known = onDisk_.find(path);
    if (file_.isEmpty() || (known != onDisk_.end() && known->second == record))
        return true;
    onDisk_.erase(path);
    if (const auto error = storage::writeResumable(path, record)) {
        unsaved_ = true;
        stop(badInput(describe(*error)));
    }
    return !unsaved_;
}

void NetworkSeat::watchLetters(const Session& session, const control::Match* match)
{
    const net::LetterPeer& letters = *session.letters();
    const auto& mailboxes = letters.mailboxes();
    if (mailboxes.empty()) {
        const bool seating = session.stage() == storage::Stage::Inviting && !letters.friendUnknown();
        if (!seating && letters.untaken() == 0 && (match == nullptr || !match->computerToMove()))
            loop_.quit();
        return;
    }
    const auto holds = [](const auto& mailbox) { return mailbox->holdsLetter(); };
    if (session.closed() && (!letters.due() || std::ranges::all_of(mailboxes, holds)))
        loop_.quit();
    else if (session.closed() && (!letters.unsent() || letters.leftAtRelay()) && !lastCopies_.isActive())
        lastCopies_.start(kWaitForLastCopies);

    const auto trouble = letters.relayTrouble();
    if (!trouble) {
        absence_.stop();
    } else if (trouble->cause < net::Cause::WrongClock) {
        stop(badInput(describe(*trouble)));
    } else if (!absence_.isActive()) {
        console_.err << "note: " << describe(*trouble).toStdString() << std::endl;
        absence_.start(kLongestAbsence);
    }
}

void NetworkSeat::watchLink(const Session& session)
{
    const bool comparing = session.stage() == storage::Stage::Comparing;
    if (!std::exchange(comparing_, comparing) && comparing)
        console_.err << "note: one side's save is older; play goes on from the later one if both agree\n";
    if (session.hosting() || session.linkState() != net::LinkState::Interrupted)
        return absence_.stop();
    if (!absence_.isActive())
        absence_.start(kLongestAbsence);
    if (session.failure() && session.failure()->cause == net::Cause::SeatUnknown)
        stop(badInput(describe(*session.failure())));
}

} // namespace gridfire::cli
