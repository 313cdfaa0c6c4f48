#include "cli/network_seat.h"

#include "record/text.h"
#include "storage/disk/files.h"

#include <QFileInfo>
#include <QHostAddress>
#include <QJsonDocument>
#include <QUrl>

#include <ostream>

namespace gridfire::cli {
namespace {

using control::Session;

/// A window redials for as long as it is open. A script should come to an end.
constexpr std::chrono::seconds kLongestAbsence(60);

} // namespace

NetworkSeat::NetworkSeat(QString file, const Console& console, Games games)
    : file_(std::move(file)), console_(console), games_(games)
{
    absence_.setSingleShot(true);
}

std::optional<storage::Record> NetworkSeat::savedGame(Seat own) const
{
    if (file_.isEmpty() || !QFileInfo::exists(file_))
        return std::nullopt;
    storage::removeHalfWrittenCopies(file_);
    auto record = storage::readRecord(file_);
    if (!record)
        throw Failure{ExitStatus::BadInput, file_ + ": " + describe(record.error())};
    if (!record->network || !isComputer(record->seats[own]))
        throw Failure{ExitStatus::BadInput,
                      file_ + ": holds a game that this command did not start; name another file"};
    if (!isClosed(*record) && !record->network->link)
        throw Failure{ExitStatus::BadInput, file_ + ": holds no seat key, so the game cannot be resumed"};
    if (isClosed(*record) && record->network->fairPlay.finding == storage::Finding::Pending)
        throw Failure{ExitStatus::BadInput, file_ + ": the game was abandoned; name another file"};
    return *std::move(record);
}

void NetworkSeat::play(Session::Handle handle)
{
    control::GameController controller({});
    Session& session = *handle;
    session.saveWith([&](const storage::Record& record) { save(session, record); });
    const QObject listener; // Goes before the controller does, and takes the connections with it.
    connect(
        &session, &Session::ready, &listener, [&] { controller.start(std::move(handle)); },
        Qt::SingleShotConnection);
    connect(&session, &Session::changed, &listener, [&] { watchLink(session); });
    connect(&session, &Session::failed, &listener, [this](const net::Failure& failure) {
        stop({ExitStatus::BadInput, describe(failure)});
    });
    connect(&session, &Session::gameClosed, &listener, [&] {
        if (session.fairPlay().finding != storage::Finding::Pending)
            loop_.quit();
    });
    connect(&absence_, &QTimer::timeout, &listener, [&] {
        stop({ExitStatus::BadInput, net::describe({net::Cause::NobodyThere, toText(session.address())})});
    });

    if (!failure_ && session.hosting() && session.linkState() != net::LinkState::Closed)
        printInvitation(session);
    watchLink(session);
    if (!failure_)
        loop_.exec();
    if (failure_ &&
        (unsaved_ || !session.closed() || session.fairPlay().finding == storage::Finding::Pending))
        throw Failure(*failure_);
    report(*session.record());
}

void NetworkSeat::printInvitation(const Session& session) const
{
    console_.out << session.invitation().toStdString() << std::endl;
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
                     {"finding", storage::toQString(storage::kFindingNames[found.finding])}};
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

void NetworkSeat::save(Session& session, const storage::Record& record)
{
    if (const auto error = file_.isEmpty() ? std::nullopt : storage::writeResumable(file_, record)) {
        unsaved_ = true;
        stop({ExitStatus::BadInput, describe(*error)});
    } else {
        session.saved();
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
        stop({ExitStatus::BadInput, describe(*session.failure())});
}

} // namespace gridfire::cli
