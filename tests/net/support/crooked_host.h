#pragma once

#include "battleship/network/messages.h"
#include "net/host_link.h"
#include "net/support/table.h"
#include "war/network/war_network.h"

namespace gridfire::test {

/// A host whose messages a test can read, change, hold back and add to.
class CrookedHost : public net::HostLink {
public:
    /// Hosts the game for Ann, and has Bob join it.
    static CrookedHost& seatAt(Table& table, const net::Offer& offer, const net::Timing& timing = kBrisk)
    {
        auto link = std::make_unique<CrookedHost>(
            storage::SavedLink{.address = kLoopback.host, .code = net::newCode(), .identity = offer.game},
            control::introduce(storage::Person{"Ann"}), offer, timing);
        CrookedHost& crook = *link;
        link->listen();
        table.host.sit(control::Session::host(std::move(link), offer, storage::Person{"Ann"}, timing));
        table.guest.join(table.host.invitation(), storage::Person{"Bob"});
        return crook;
    }

    using HostLink::HostLink;

    void send(const net::Message& message) override
    {
        net::Message sent = message;
        if (tamper && !tamper(sent))
            return;
        said.push_back(sent);
        HostLink::send(sent);
    }

    /// Sends what no game asked for.
    void blurt(const net::Message& message)
    {
        HostLink::send(message);
        saved();
    }

    /// Has `change` edit each message of its type. It answers whether to send it.
    template <class Type>
    void tamperWith(std::function<bool(Type&)> change)
    {
        tamper = [change](net::Message& message) {
            if constexpr (std::is_constructible_v<net::Message, Type>) {
                auto* typed = std::get_if<Type>(&message);
                return typed == nullptr || change(*typed);
            } else {
                auto move = net::readBattleMessage(message, true);
                auto* typed = move ? std::get_if<Type>(&*move) : nullptr;
                if (typed == nullptr)
                    return true;
                const bool send = change(*typed);
                message = net::toMessage(*move);
                return send;
            }
        };
    }

    std::function<bool(net::Message&)> tamper;
    std::vector<net::Message> said;
};

} // namespace gridfire::test
