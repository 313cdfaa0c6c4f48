#pragma once

#include "common/seat.h"
#include "ui/kit/settings/preferences.h"

namespace gridfire::ui::opponents {

inline constexpr int kLongestName = 16;

/// One short line: without control characters or outer blanks, and with single spaces.
QString tidyName(const QString& typed);
/// "Player 1".
QString defaultName(Seat seat);
/// Tidied, with the default for one left blank.
PerSeat<QString> namesFrom(const PerSeat<QString>& typed);
/// Whether nobody could tell the two apart. Case does not count.
bool sameName(const PerSeat<QString>& names);

/// What was last typed for two people at this computer. Either may be blank.
PerSeat<QString> typedNames(const kit::Preferences& preferences);
/// Never blank and never the same, whatever the settings file holds.
PerSeat<QString> rememberedNames(const kit::Preferences& preferences);
void rememberNames(kit::Preferences& preferences, const PerSeat<QString>& typed);

} // namespace gridfire::ui::opponents
