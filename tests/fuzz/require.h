#pragma once

#include <QtGlobal>

namespace gridfire {

/// Stops the fuzzer, which keeps the input, when a promise is broken.
inline void require(bool kept, const char* promise)
{
    if (!kept)
        qFatal("Broken promise: %s", promise);
}

} // namespace gridfire
