#pragma once

#include "record/record.h"

namespace gridfire::storage {

/// True when the data folder shows that the player could know more of the hidden side than `record` tells: it
/// holds a save of the same game that went further, went another way or had a hint, or an earlier battle
/// against the fleet of the same chosen seed. `others` are the unfinished games of its kind, without its own
/// file.
bool couldKnowSecrets(const QString& root, const Record& record, std::vector<Record> others);

} // namespace gridfire::storage
