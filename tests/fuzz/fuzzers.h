#pragma once

#include <QByteArray>

namespace gridfire {

/// Stops the fuzzer, which keeps the input, when a promise is broken.
inline void require(bool kept, const char* promise)
{
    if (!kept)
        qFatal("Broken promise: %s", promise);
}

/// Each gives any bytes to one reader, and requires its promises.
namespace fuzz {

void engine(const QByteArray& bytes);
void knavalbattle(const QByteArray& bytes);
void letter(const QByteArray& bytes);
void link(const QByteArray& bytes);
void map(const QByteArray& bytes);
void puzzle(const QByteArray& bytes);
void record(const QByteArray& bytes);
void relay(const QByteArray& bytes);

} // namespace fuzz
} // namespace gridfire
