#include "net/relays/relays.h"
#include "require.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace gridfire;
    for (const QString& line : QString::fromUtf8(data, static_cast<qsizetype>(size)).split('\n')) {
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
    return 0;
}
