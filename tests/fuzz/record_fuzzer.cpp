#include "app/commands.h"
#include "fuzzers.h"
#include "record/codec.h"
#include "storage/disk/history_index.h"
#include "storage/statistics/statistics.h"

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

void gridfire::fuzz::record(const QByteArray& bytes)
{
    const auto read = storage::decode(bytes);
    if (read)
        storage::exercise(*read);
    else
        require(!describe(read.error()).contains('\n'), "a refusal is one line");
}
