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

/// The advice on one seat's screen: the tips of a first game, the guide through the first mission, or a
/// scenario's briefing.
class Tips {
    Q_DECLARE_TR_FUNCTIONS(Tips)

public:
    Tips(const control::WarSeatView& seat, kit::Preferences& preferences, kit::NumberSetting dismissed)
        : seat_(seat), preferences_(preferences), dismissed_(dismissed)
    {
    }

    /// Empty if none applies.
    QString current(const war::Observation& view, const Marks& marks) const;
    void dismiss(const war::Observation& view, const Marks& marks);
    /// Whoever has played a game to the fall of a base needs no more tips for its rules.
    void noteGameOver();

private:
    const control::WarSeatView& seat_;
    kit::Preferences& preferences_;
    kit::NumberSetting dismissed_;
    QString dismissedAdvice_; ///< Of a scenario, which has no tips to remember.
};

/// Brings back every tip, for both players.
void restoreTips(kit::Preferences& preferences);

} // namespace gridfire::ui::war_view
