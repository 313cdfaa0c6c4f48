// Stands in for libFuzzer: gives each file that is named to the fuzzer, once.

#include "require.h"

#include <fstream>
#include <iterator>
#include <string>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size);

// NOLINTNEXTLINE(bugprone-exception-escape): an exception that escapes is the finding.
int main(int argc, char** argv)
{
    gridfire::require(argc > 1, "there is a file to replay");
    for (int index = 1; index < argc; ++index) {
        std::ifstream file(argv[index], std::ios::binary);
        gridfire::require(file.is_open(), "each file can be read");
        const std::string bytes(std::istreambuf_iterator<char>(file), {});
        LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    }
}
