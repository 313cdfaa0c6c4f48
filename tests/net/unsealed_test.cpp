#include "battleship/network/messages.h"
#include "battleship/record/body.h"
#include "net/support/table.h"
#include "record/codec.h"
#include "storage/disk/history.h"
#include "support/suite.h"

namespace gridfire::test {

class UnsealedTest : public QObject {
    Q_OBJECT

    using Answer = battleship::Answer;

    /// A guest whose protocol has no commitments and cannot resume.
    class PlainPeer : public net::Peer {
    public:
        storage::Protocol protocol() const override { return storage::Protocol::KNavalBattle; }
        net::Abilities abilities() const override { return {}; }
        void accept() override {}
        void close() override { setState(net::LinkState::Closed); }
        void send(const net::Message& message) override { last = message; }
        void deliver(const net::BattleMessage& move) { Peer::deliver(toMessage(move)); }

        net::Message last;
    };

    /// The guest sinks the host's fleet, with a shot at known water on the way.
    static PlainPeer* loseTo(Side& side)
    {
        auto owned = std::make_unique<PlainPeer>();
        PlainPeer* peer = owned.get();
        battleship::Rules rules = kTinyRules;
        rules.waterShots = true;
        const net::Offer offer = newOffer(
            control::BattleshipOptions{.rules = rules, .starter = control::Starter::Computer}, false);
        side.sit(control::Session::host(std::move(owned), offer, storage::Person{}));
        emit peer->seated({"Kay"});
        peer->deliver(net::Ready{});
        if (!eventually([&] { return side.playing(); }))
            return nullptr;
        side.place(kHostShips);
        for (const Cell cell : {Cell{4, 4}, Cell{3, 3}})
            peer->deliver(net::Fire{{cell}});
        for (const battleship::Shot& shot :
             std::vector<battleship::Shot>{{{0, 4}, Answer::Sunk, battleship::Wreck{{{0, 4}}, net::kAnySlot}},
                                           {{2, 2}, Answer::Hit},
                                           {{4, 0}}}) {
            if (!eventually([&] { return side.battle().awaited(); }) || side.battle().fire({shot.cell}))
                return nullptr;
            peer->deliver(net::Answers{{shot}});
        }
        for (const Cell cell : {Cell{0, 0}, Cell{1, 0}})
            peer->deliver(net::Fire{{cell}});
        return peer;
    }

private slots:
    void aFinishedRecordMayLackTheOtherFleet()
    {
        Side side;
        PlainPeer* peer = loseTo(side);
        QVERIFY(peer != nullptr);
        emit peer->failed({net::Cause::LinkLost});
        QVERIFY(side.closed() && isOver(side.record()) && !side.battle().enemyFleet());
        QCOMPARE(side.session().fairPlay().finding, storage::Finding::Unproven);
        const auto again = storage::decode(encode(side.record()));
        QVERIFY(again && *again == side.record());
        QCOMPARE(battleOf(again->body.as<storage::BattleshipBody>())->events(),
                 side.battle().observation().events);
        side.controller.autosave().flush();
        QCOMPARE(storage::History(side.folder.path())
                     .standings()
                     .score(storage::kBattleship, storage::Friend{"Kay"})
                     .lost,
                 1);

        QCOMPARE(storage::decode(encode(side.record()).replace("water_shots", "unknown")).error().move, 2);
        QCOMPARE(storage::decode(encode(side.record()).replace(R"("C3")", R"("B4")")).error().cause,
                 storage::ReadCause::BadSetup);
    }

    void theShipsAfloatCompleteTheFleetButProveNothing()
    {
        Side side;
        PlainPeer* peer = loseTo(side);
        QVERIFY(peer != nullptr);
        peer->deliver(net::Reveal{*battleship::parseFleet("C3v2")});
        QVERIFY(eventually([&] { return side.closed(); }));
        QCOMPARE(side.battle().enemyFleet(), battleship::parseFleet(kGuestShips));
        QVERIFY(side.session().fairPlay().finding == storage::Finding::Unproven &&
                !side.session().canRematch());
    }
};

GRIDFIRE_SUITE(UnsealedTest)

} // namespace gridfire::test

#include "unsealed_test.moc"
