#include "battleship/network/battleship_network.h"
#include "battleship/play/battleship_seat_view.h"
#include "battleship/play/new_game.h"
#include "control/game_controller.h"
#include "control/session/offers.h"
#include "fuzzers.h"
#include "net/message.h"
#include "record/codec.h"
#include "war/network/war_network.h"
#include "war/play/new_game.h"
#include "war/play/war_seat_view.h"

#include <QCoreApplication>

namespace gridfire::net {
namespace {

class ScriptedPeer : public Peer {
public:
    storage::Protocol protocol() const override { return storage::Protocol::Gridfire; }
    Abilities abilities() const override { return {.prove = true}; }
    void refuse(const Failure& /*why*/) override { forgetUntaken(); }
    void accept() override {}
    void close() override {}
    void send(const Message& message) override
    {
        require(decodeFrame(encodeFrame(Numbered{1, message})).ok(), "what this side says can be read");
    }
    using Peer::deliver;
};

Offer fixedOffer(bool war)
{
    Offer offer = war ? newOffer(control::WarOptions{.variant = {.mapSide = 8, .extras = war::Extras::none()},
                                                     .seed = Seed{1}},
                                 false)
                      : newOffer(control::BattleshipOptions{.rules = {{5, 5}, {2, 1}}}, false);
    offer.game = QUuid::createUuidV5(QUuid(), QByteArray());
    offer.starter = kGuestSeat;
    return offer;
}

void makeOwnMove(control::SeatView& view)
{
    auto* battle = qobject_cast<control::BattleshipSeatView*>(&view);
    if (battle == nullptr) {
        static_cast<control::WarSeatView&>(view).give(war::EndTurn{});
    } else if (battle->placing()) {
        battle->setDraft(battleship::toDraft(battleship::parseFleet("A1h2 E5h1").value()));
        battle->confirmFleet();
    } else {
        battle->fire({battle->observation().enemyWaters.cellsMarked(battleship::Mark::Unknown).at(0)});
    }
}

/// Has a host hear the messages in a real game.
void playAgainst(const std::vector<Message>& messages, const Offer& offer)
{
    control::GameController controller({});
    auto owned = std::make_unique<ScriptedPeer>();
    ScriptedPeer& peer = *owned;
    auto session = control::Session::host(std::move(owned), offer, storage::Person{});
    session->saveWith([](const storage::Record&) {});
    emit peer.seated({});
    peer.deliver(Commit{QString(64, '0')});
    QCoreApplication::processEvents();
    controller.start(std::move(session));
    for (const Message& message : messages) {
        if (controller.view()->awaited())
            makeOwnMove(*controller.view());
        peer.deliver(message);
        QCoreApplication::processEvents();
    }
    const storage::Record copy = withoutLink(controller.match()->record());
    const auto again = storage::decode(encode(copy));
    require(again && *again == copy, "no message leaves a record that cannot be read back");
}

void exercise(const QByteArray& bytes)
{
    static const Offer battleOffer = fixedOffer(false);
    static const Offer warOffer = fixedOffer(true);
    std::vector<Message> messages;
    for (const QByteArray& line : bytes.split('\n')) {
        const auto frame = decodeFrame(line);
        if (!frame) {
            require(!describe(frame.error()).contains('\n'), "a refusal is one line");
            continue;
        }
        const auto again = decodeFrame(encodeFrame(*frame));
        require(again && *again == *frame, "what was read can be written and read back");
        if (const auto* offer = std::get_if<Offer>(&*frame); offer != nullptr && control::isPlayable(*offer))
            control::newRecord(*offer, {storage::Remote{}, storage::Person{}}, storage::Protocol::Gridfire);
        if (const auto* numbered = std::get_if<Numbered>(&*frame))
            messages.push_back(numbered->message);
    }
    if (!messages.empty())
        playAgainst(messages,
                    writeMessage(messages.front()).value("type") == "orders" ? warOffer : battleOffer);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace
} // namespace gridfire::net

void gridfire::fuzz::link(const QByteArray& bytes)
{
    net::exercise(bytes);
}
