#include "net/numbered_peer.h"
#include "net/support/table.h"
#include "record/codec.h"
#include "support/suite.h"

#include <QCoreApplication>

#include <map>

namespace gridfire::test {
namespace agreement {

using control::Session;
using storage::Record;
using storage::Stage;

/// One end of a channel that the test carries by hand.
class HandPeer : public net::NumberedPeer {
public:
    HandPeer(const storage::SavedLink& saved, Seat own) : NumberedPeer(saved, own, {}) {}

    void accept() override {}
    void close() override { setState(net::LinkState::Closed); }

    net::Hello hello() const { return {control::introduce(storage::Person{"Al"}), receipt()}; }
    bool greet(const net::Hello& hello) { return meet(hello) == Meeting::InStep; }

    void connect()
    {
        sent_ = 0;
        setState(net::LinkState::Connected);
        sendSaved();
        emit seated({"Al"});
    }

    void cut()
    {
        inFlight.clear();
        if (state() != net::LinkState::Closed)
            setState(net::LinkState::Interrupted);
    }

    void receive(const QByteArray& line)
    {
        const net::Frame frame = *net::decodeFrame(line);
        if (const auto* ack = std::get_if<net::Ack>(&frame))
            acknowledge(ack->got); // A repeated one may be stale.
        else
            QVERIFY(arrive(std::get<net::Numbered>(frame), line));
    }

    QList<QByteArray> inFlight;

private:
    void sendSaved() override
    {
        if (state() != net::LinkState::Connected)
            return;
        inFlight += linesAfter(std::exchange(sent_, savedSent()));
        if (const QByteArray ack = net::encodeFrame(net::Ack{receipt().got});
            inFlight.isEmpty() || inFlight.last() != ack)
            inFlight << ack;
    }

    int sent_ = 0;
};

/// A session with a disk that writes when it is told to.
struct Player : QObject {
    void run(Session::Handle started)
    {
        session = std::move(started);
        connect(session.get(), &Session::ready, this, [this] {
            auto next = session->record()->kind()->makeMatch(*session->record());
            session->seatIn(*next);
            match = std::move(next);
        });
        connect(session.get(), &Session::leaving, this, [this](const Record& record) {
            leaving = record.network->link ? std::optional(record) : std::nullopt;
        });
        session->saveWith([this](const Record& record) {
            unwritten.push_back(record);
            if (isClosed(record))
                write();
        });
    }

    std::unique_ptr<HandPeer> makePeer(const storage::SavedLink& link, Seat seat)
    {
        auto made = std::make_unique<HandPeer>(link, seat);
        peer = made.get();
        return made;
    }

    void write()
    {
        for (const Record& record : std::exchange(unwritten, {})) {
            unfinished = isClosed(record) ? std::nullopt : std::optional(record);
            games.insert_or_assign(record.header.id, record);
        }
        if (session)
            session->saved();
    }

    void crash()
    {
        session.reset();
        match.reset();
        unwritten.clear();
        peer = nullptr;
        if (const auto saved = leaving ? leaving : unfinished) {
            const Record read = *storage::decode(encode(*saved));
            run(Session::resume(makePeer(*read.network->link, viewingSeat(read.seats)), read));
        }
    }

    control::SeatView* view() const { return match ? &match->viewOf(viewingSeat(match->seats())) : nullptr; }

    void move(Random& random) const
    {
        if (session && session->canGoOn())
            return session->goOn();
        if (view() == nullptr || !view()->awaited())
            return;
        auto* battle = qobject_cast<control::BattleshipSeatView*>(view());
        if (battle == nullptr) {
            static_cast<control::WarSeatView*>(view())->give(random.below(3) == 0 ? war::Move(war::Upgrade{})
                                                                                  : war::EndTurn{});
        } else if (battle->placing()) {
            battle->setDraft(battleship::toDraft(*battleship::parseFleet(kHostShips)));
            battle->confirmFleet();
        } else {
            const auto open = battle->observation().enemyWaters.cellsMarked(battleship::Mark::Unknown);
            battle->fire({random.below(2) == 0 ? open.front() : random.pick(open)});
        }
    }

    void surrender() const
    {
        if (match && match->underWay())
            view()->surrender();
    }

    std::unique_ptr<control::Match> match;
    Session::Handle session;
    HandPeer* peer = nullptr;
    std::vector<Record> unwritten;
    std::optional<Record> unfinished;
    std::optional<Record> leaving;
    std::map<QUuid, Record> games;
};

class Pair {
public:
    Pair(Seed seed, const net::Offer& offer) : random_(seed, "agreement"), offer_(offer)
    {
        Player& host = players.first;
        Player& guest = players.second;
        host.run(Session::host(host.makePeer({}, net::kHostSeat), offer, storage::Person{}));
        guest.run(Session::join(guest.makePeer({}, net::kGuestSeat), storage::Person{}));
        emit guest.peer->offered(offer);
        guest.session->accept();
        host.write();
        guest.write();
    }

    void actAtRandom(bool mayRestore)
    {
        const Seat seat = random_.pick(kSeats);
        Player& player = players[seat];
        const int act = random_.below(200);
        if (act < 70)
            carry(seat, act < 7);
        else if (act < 115)
            player.write();
        else if (act < 150)
            player.move(random_);
        else if (act < 165)
            connect();
        else if (player.session)
            disturb(seat, act - 165, mayRestore);
        QCoreApplication::sendPostedEvents();
    }

    /// With nothing in the way, and a surrender to end each game that is still open.
    void finish()
    {
        for (int round = 0; round < 30; ++round) {
            connect();
            for (const Seat seat : kSeats) {
                Player& player = players[seat];
                player.move(random_);
                player.surrender();
                QCoreApplication::sendPostedEvents();
                player.write();
                for (auto lines = connected_ ? player.peer->inFlight.size() : 0; lines > 0; --lines)
                    carry(seat, false);
                QCoreApplication::sendPostedEvents();
            }
        }
    }

    PerSeat<Player> players;
    bool abandoned = false;
    bool restored = false;

private:
    void disturb(Seat seat, int act, bool mayRestore)
    {
        Player& player = players[seat];
        if (act < 3) {
            cut();
        } else if ((act < 5 && !player.session->closed()) ||
                   (act < 6 && (player.unfinished || player.leaving))) {
            cut();
            player.crash();
        } else if (act < 8) {
            player.surrender();
            if (random_.below(2) == 0)
                players[opponentOf(seat)].surrender();
        } else if (act < 9 && random_.below(4) == 0 && player.session->stage() != Stage::Inviting) {
            abandoned = true;
            player.session->abandon();
        } else if (act < 19) {
            player.session->askRematch();
        } else if (act < 25) {
            offer_.game = QUuid::createUuid();
            player.session->propose(offer_);
        } else if (act < 28) {
            player.session->say("hello");
        } else if (mayRestore && !restored) {
            backUpOrRestore(seat);
        }
    }

    void backUpOrRestore(Seat seat)
    {
        const auto playing = [](const Player& player) {
            return player.session && player.session->stage() == Stage::Playing && player.unfinished &&
                   player.unfinished->network->stage == Stage::Playing;
        };
        Player& player = players[seat];
        if (!playing(players.first) || !playing(players.second))
            return;
        if (!backups_[seat] || backups_[seat]->header.id != player.unfinished->header.id) {
            backups_[seat] = player.unfinished;
            return;
        }
        restored = true;
        cut();
        player.unfinished = backups_[seat];
        player.crash();
    }

    void cut()
    {
        connected_ = false;
        for (const Seat seat : kSeats) {
            if (players[seat].peer != nullptr)
                players[seat].peer->cut();
        }
    }

    void connect()
    {
        const auto reachable = [this](Seat seat) {
            return players[seat].peer != nullptr && players[seat].peer->state() != net::LinkState::Closed;
        };
        if (connected_ || !std::ranges::all_of(kSeats, reachable))
            return;
        const PerSeat<net::Hello> hellos{players.first.peer->hello(), players.second.peer->hello()};
        const bool hostGoesOn = players.first.peer->greet(hellos.second);
        connected_ = players.second.peer->greet(hellos.first) && hostGoesOn;
        if (!connected_)
            return;
        players.first.peer->connect();
        players.second.peer->connect();
    }

    void carry(Seat from, bool twice)
    {
        if (!connected_ || players[from].peer->inFlight.isEmpty())
            return;
        QList<QByteArray>& lines = players[from].peer->inFlight;
        players[opponentOf(from)].peer->receive(twice ? lines.first() : lines.takeFirst());
    }

    Random random_;
    net::Offer offer_;
    PerSeat<std::optional<Record>> backups_;
    bool connected_ = false;
};

} // namespace agreement

/// Two sessions, with real matches and no socket, through loss, repetition, crashes and crossed messages.
class AgreementTest : public QObject {
    Q_OBJECT

    struct Seen {
        int verified = 0;
        int rematches = 0;
        int ties = 0;
        int abandoned = 0;
        int restored = 0;
    };

    static void checkNobodyIsStranded(const agreement::Pair& pair)
    {
        using storage::Stage;
        for (const Seat seat : kSeats) {
            const auto& session = pair.players[seat].session;
            const auto& other = pair.players[opponentOf(seat)].session;
            const Stage stage = session ? session->stage() : Stage::Closed;
            const bool unanswered = stage == Stage::Asked || stage == Stage::Proposed;
            // The last acknowledgement may never come. The clock ends that wait.
            const bool gone = !other || other->linkState() == net::LinkState::Closed;
            const bool judged =
                stage == Stage::Checking && session->fairPlay().finding == storage::Finding::Verified;
            QVERIFY2(stage == Stage::Closed || (gone && (unanswered || judged || stage == Stage::Leaving)) ||
                         (unanswered && other->friendsRequest()),
                     std::string(storage::kStageNames[stage]).c_str());
        }
    }

    static void checkRecords(const agreement::Pair& pair, Seen& seen)
    {
        const auto verified = [](const storage::Record& record) {
            return record.network->fairPlay.finding == storage::Finding::Verified;
        };
        int games = 0;
        for (const auto& [id, hosts] : pair.players.first.games) {
            const auto found = pair.players.second.games.find(id);
            if (found == pair.players.second.games.end()) {
                QCOMPARE(hosts.moveCount(), 0);
                continue;
            }
            const storage::Record& guests = found->second;
            QVERIFY(!isFoul(hosts.network->fairPlay.finding) && !isFoul(guests.network->fairPlay.finding));
            if (!verified(hosts) || !verified(guests)) {
                QVERIFY(pair.abandoned || pair.restored || hosts.moveCount() + guests.moveCount() == 0);
            } else if (!pair.abandoned) {
                QVERIFY(continues(hosts, guests) && continues(guests, hosts));
                QCOMPARE(hosts.network->bothSurrendered, guests.network->bothSurrendered);
                QVERIFY(isOver(hosts) != hosts.network->bothSurrendered);
                ++games;
                seen.ties += hosts.network->bothSurrendered ? 1 : 0;
            }
        }
        seen.verified += games;
        seen.rematches += games > 1 ? 1 : 0;
        seen.abandoned += pair.abandoned ? 1 : 0;
        seen.restored += pair.restored && games > 0 ? 1 : 0;
    }

private slots:
    void twoSessionsAlwaysEndInAgreement()
    {
        const int runs = std::max(60, qEnvironmentVariableIntValue("GRIDFIRE_AGREEMENT_RUNS"));
        const net::Offer war = smallWar();
        Seen seen;
        for (int run = 0; run < runs; ++run) {
            net::Offer offer = run % 3 == 0 ? war : tinyBattle();
            if (run % 2 == 0)
                offer.starter.reset();
            agreement::Pair pair(Seed(run), offer);
            for (int act = 0; act < 400; ++act)
                pair.actAtRandom(run % 4 < 2);
            pair.finish();
            checkNobodyIsStranded(pair);
            checkRecords(pair, seen);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("run %1").arg(run)));
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        QVERIFY(seen.verified > runs / 2);
        QVERIFY(seen.rematches > 0 && seen.ties > 0 && seen.abandoned > 0 && seen.restored > 0);
    }

    void aStepNeedsNothingButItsStateAndItsEvent()
    {
        using storage::Stage;
        PerSeat<control::SessionState> states;
        PerSeat<std::vector<net::Message>> sent;
        for (const Seat seat : kSeats) {
            const storage::Draws draws{.secret = QByteArray(32, static_cast<char>(seat)), .tossDue = true};
            const control::SessionState start{
                .seat = seat, .network = {.stage = Stage::Inviting, .draws = draws}, .can = {.prove = true}};
            const control::SessionStep first = step(start, control::event::Seated{});
            QVERIFY(step(start, control::event::Seated{}).messages == first.messages);
            states[seat] = first.state;
            sent[seat] = first.messages;
        }
        for (const Stage expected : {Stage::Tossing, Stage::Playing}) {
            const auto arriving = sent;
            for (const Seat seat : kSeats) {
                const control::SessionStep next = step(states[seat], arriving[opponentOf(seat)].at(0));
                states[seat] = next.state;
                sent[seat] = next.messages;
                QCOMPARE(next.state.stage(), expected);
            }
        }
        QVERIFY(states.first.tossWinner && states.first.tossWinner == states.second.tossWinner);
    }
};

GRIDFIRE_SUITE(AgreementTest)

} // namespace gridfire::test

#include "agreement_test.moc"
