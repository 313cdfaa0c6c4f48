#include "fuzzers.h"
#include "net/relays/relays.h"

void gridfire::fuzz::relay(const QByteArray& bytes)
{
    for (const QString& line : QString::fromUtf8(bytes).split('\n')) {
        const net::RelayFrame frame = net::readRelayFrame(line);
        if (const auto* event = std::get_if<net::Event>(&frame); event != nullptr && event->isSigned()) {
            net::Event changed = *event;
            changed.content += 'x';
            require(!changed.isSigned(), "a signature covers the content");
        }
        if (const auto* verdict = std::get_if<net::Verdict>(&frame))
            require(!verdict->reason.contains('\n') && !verdict->reason.contains('\x1b'),
                    "a reason is plain");
        if (const auto url = net::parseRelay(line))
            require(net::parseRelay(*url) == url && !url->contains(' '), "an address has one spelling");
    }
}
