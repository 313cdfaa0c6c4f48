#pragma once

// Enough advice to win a first game, one tip at a time and each when it applies.

#include "ui/kit/settings/preferences.h"
#include "ui/war/presenter/marks.h"
#include "war/play/war_seat_view.h"

namespace gridfire::ui::war_view {

/// What a player sets in the course of a game.
struct PlayerSettings {
    kit::SwitchSetting threats;       ///< Shading on every cell that the enemies in sight threaten.
    kit::NumberSetting dismissedTips; ///< One bit for each tip that has been put away.
};

inline constexpr PlayerSettings kHostSettings{{"war/threats", false}, {"war/dismissedTips", 0, 0, 0xffff}};
/// For the second of two people. Were these shared, a missing tip would tell what the other has met.
inline constexpr PlayerSettings kGuestSettings{{"war/guestThreats", false},
                                               {"war/guestDismissedTips", 0, 0, 0xffff}};

struct Tip {
    QString text;
    int bit = 0; ///< In PlayerSettings::dismissedTips. A scenario's advice has none.
};

/// The advice for one seat's screen: the most pressing tip that is not among the `dismissed` bits, the guide
/// through the first mission, or a scenario's briefing. Empty if none applies.
Tip tipFor(const control::WarSeatView& seat, const war::Observation& view, const Marks& marks, int dismissed);
/// Whoever has played a game to the fall of a base needs none of these bits' tips again.
int tipsOutgrown(const control::WarSeatView& seat);

/// Brings back every tip, for both players.
void restoreTips(kit::Preferences& preferences);

} // namespace gridfire::ui::war_view
