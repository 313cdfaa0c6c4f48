#include "app/commands.h"
#include "record/codec.h"
#include "require.h"
#include "storage/disk/history_index.h"
#include "storage/statistics/standings.h"

namespace gridfire::storage {
namespace {

/// Does with a record that was accepted all that the programs would.
void exercise(const Record& record)
{
    const auto again = decode(encode(record));
    require(again && *again == record, "what was read can be written and read back");
    cli::positionOf(record, cli::allGameCommands());
    if (const auto summary = summarise(record)) {
        const HistoryIndex index{{"game", {{}, summary}}};
        require(decodeIndex(encodeIndex(index)) == index, "the index keeps a summary exactly");
        require(Standings({*summary}).score(record.kind(), summary->opponent).total() == 1,
                "a game is counted");
    }
}

} // namespace
} // namespace gridfire::storage

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const auto record = gridfire::storage::decode(QByteArray(data, static_cast<qsizetype>(size)));
    if (record)
        gridfire::storage::exercise(*record);
    else
        gridfire::require(!describe(record.error()).contains('\n'), "a refusal is one line");
    return 0;
}
