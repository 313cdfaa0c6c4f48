#pragma once

#include "battleship/play/battleship_match.h"
#include "control/session/remote_driver.h"

namespace gridfire::control {

class BattleshipRemote : public RemoteDriver {
public:
    BattleshipRemote(BattleshipMatch& match, net::Peer& peer) : RemoteDriver(match, peer), match_(match) {}

    void speak(storage::Record& record) override;
    void hear(const net::Message& message, storage::Record& record) override;

private:
    bool sealsFleets() const { return match_.record().network->protocol == storage::Protocol::Gridfire; }
    battleship::Fleet ownFleet() const;
    storage::Commitment commitTo(Seat seat, const battleship::Fleet& fleet, const storage::Salt& salt) const;

    void takeFire(const net::Fire& fire, storage::Record& record);
    void takeAnswers(const net::Answers& answers, storage::Record& record);
    void takeSurrender(const net::Surrender& surrender, storage::Record& record);
    storage::FairPlay judge(const net::Reveal& reveal, storage::NetworkGame& network);

    BattleshipMatch& match_;
    bool fleetWithheld_ = false; ///< Without commitments, the other side may say so before the end.
};

} // namespace gridfire::control
