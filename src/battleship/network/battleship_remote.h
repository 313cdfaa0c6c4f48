#pragma once

#include "battleship/network/messages.h"
#include "battleship/play/battleship_match.h"
#include "control/session/remote_driver.h"

namespace gridfire::control {

class BattleshipRemote : public RemoteDriver {
public:
    BattleshipRemote(BattleshipMatch& match, const RemoteSeat& seat)
        : RemoteDriver(match, seat), match_(match)
    {
    }

    void sendDue() override;
    storage::Finding findingWithoutProof() const override;
    LaterRecord share() override;
    std::optional<storage::Record> catchUpWith(const LaterRecord& later) const override;

private:
    void receiveMove(const net::Message& message) override;
    bool maySurrender() const override { return match_.battle().has_value(); }
    std::optional<Seat> surrendered() const override;
    int movesKnownThere() const override;

    storage::Commitment commitTo(Seat seat, const battleship::Fleet& fleet, const storage::Salt& salt) const;
    /// Empty until the fleet is whole, and for a side that asks for no proof.
    QString ownDigest() const;

    void take(const net::Ready& ready);
    void take(const net::Fire& fire);
    void take(const net::Answers& answers);
    void take(const net::Reveal& reveal);
    storage::FairPlay judge(const net::Reveal& reveal);
    bool isStartOf(const std::vector<battleship::Event>& later, const battleship::Volley& called) const;

    BattleshipMatch& match_;
};

} // namespace gridfire::control
