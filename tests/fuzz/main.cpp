#include "fuzzers.h"

#include <QCoreApplication>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    int noArguments = 0;
    const QCoreApplication application(noArguments, nullptr);
    gridfire::fuzz::GRIDFIRE_FUZZER(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
