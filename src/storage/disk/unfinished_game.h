#pragma once

#include "record/record.h"

#include <memory>

namespace gridfire::storage {

enum class Holder { Nobody, ThisWindow, OtherWindow };

struct UnfinishedGame {
    GameKey key;
    std::shared_ptr<const Record> record;
    Holder holder = Holder::Nobody;
};

/// Each game once, the one with the latest move first.
using UnfinishedGames = std::vector<UnfinishedGame>;

} // namespace gridfire::storage
