#pragma once

#include "battleship/knavalbattle/wire/messages.h"
#include "battleship/network/messages.h"

namespace gridfire::net::knavalbattle {

/// Turns one game's messages from either protocol into the other's. What KNavalBattle has no message for, or
/// fails to notice, its player is told by chat.
class Interpreter {
public:
    Interpreter(QString ownName, int shipCount) : ownName_(std::move(ownName)), shipCount_(shipCount) {}

    std::vector<Message> outgoing(const net::Message& message);
    std::optional<net::Message> incoming(const Message& message);

private:
    std::vector<Message> outgoing(const BattleMessage& move);
    std::vector<Message> answer(const battleship::Shot& shot);
    std::vector<Message> reveal(battleship::Fleet fleet) const;

    QString ownName_;
    int shipCount_;
    battleship::Fleet ownWrecks_;
    int theirWrecks_ = 0;
};

} // namespace gridfire::net::knavalbattle
