#pragma once

#include "common/random.h"

#include <QTcpServer>

#include <chrono>

namespace gridfire::test {

/// Stands between a guest and a host on the loopback address, and splits, stalls and cuts what passes.
class RoughProxy : public QTcpServer {
public:
    struct Harm {
        int splits = 0;
        int stalls = 0;
        int cuts = 0;
    };

    /// Some stalls are as long as `longestStall`, and most far shorter.
    RoughProxy(quint16 hostPort, Seed seed, std::chrono::milliseconds longestStall);

    const Harm& harm() const { return harm_; }

private:
    class Stream;

    quint16 hostPort_;
    Random random_;
    std::chrono::milliseconds longestStall_;
    Harm harm_;
};

} // namespace gridfire::test
