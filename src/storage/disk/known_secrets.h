#pragma once

#include "record/record.h"

namespace gridfire::storage {

/// True when the data folder shows that the player could know more of the hidden side than `record` tells: it
/// holds a save of the same game that went further, went another way or had a hint, or an earlier battle
/// against the fleet of the same chosen seed. `ownFile` is left out, since undo can make that longer than the
/// record.
bool couldKnowSecrets(const QString& root, const Record& record, const QString& ownFile);

} // namespace gridfire::storage
