#include "fuzzers.h"
#include "war/maps/drawing.h"
#include "war/maps/faults.h"
#include "war/maps/map_file.h"

namespace gridfire::storage {
namespace {

void exercise(const QString& text, Check check)
{
    const auto map = readMapCode(text, check);
    if (!map)
        return require(!describe(map.error()).contains('\n'), "a refusal is one line");
    const auto again = decodeMap(encodeMap(*map), check);
    require(again && *again == *map, "what was read can be written and read back");
    if (check == Check::Playable)
        war::Game(gameOn(*map, Seat::Second).setup).observe(Seat::First);

    MapFile edited = *map;
    resize(edited.setup, {war::kShortestMapSide, war::kLargestMap.height});
    mirror(edited.setup, Seat::First);
    settle(edited.setup, map->setup);
    faultsOf(edited.setup);
    require(decodeMap(encodeMap(edited), Check::Draft).ok(), "whatever the editor makes is a draft");
}

} // namespace
} // namespace gridfire::storage

// The checksum would stop nearly every mutation, so the input is also tried as what a sound code holds.
void gridfire::fuzz::map(const QByteArray& bytes)
{
    using namespace gridfire::storage;
    exercise(QString::fromUtf8(bytes), Check::Playable);
    for (const Check check : {Check::Playable, Check::Draft})
        exercise(packMapCode(bytes), check);
}
