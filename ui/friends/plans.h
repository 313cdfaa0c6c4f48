#pragma once

#include "ui/friends/friend_game.h"
#include "ui/opponents/choice.h"

namespace gridfire::ui::friends {

inline constexpr kit::TextSetting kNameSetting{"network/name"};
inline constexpr kit::SwitchSetting kNameTypedSetting{"network/nameTyped", false};
inline constexpr kit::TextSetting kListenAddressSetting{"network/address"}; ///< Empty for all.
inline constexpr kit::NumberSetting kPortSetting{"network/port", 0, 0, 65535};
inline constexpr kit::SwitchSetting kAssistanceSetting{"network/hints", false};
inline constexpr kit::SwitchSetting kListedSetting{"network/listed", true};

/// The name that the player has typed, or nothing.
QString typedName(const kit::Preferences& preferences);
void rememberName(kit::Preferences& preferences, const QString& typed);
/// That, or else "Player 1" for a host and "Player 2" for a guest: a list of games and another program need a
/// name. Gridfire is sent none, and says "Friend" in its own language.
QString ownName(const kit::Preferences& preferences, Seat seat);

struct HostPlan {
    net::Offer offer;
    const OtherProgram* program = nullptr; ///< The friend's, unless it is Gridfire.
    net::Address listenOn;
    bool listed = true; ///< Among the nearby games.
    opponents::Where where = opponents::Where::Network;
    QStringList relays; ///< For a friend who is anywhere.
};

/// With the remembered address and port.
HostPlan planFor(const net::Offer& offer, const OtherProgram* program, const kit::Preferences& preferences);

struct JoinPlan {
    net::Invitation invitation; ///< Another program's has no code.
    const OtherProgram* program = nullptr;
};

const FriendGame& gameOf(const net::Offer& offer);
std::vector<const OtherProgram*> otherPrograms();
/// Gridfire's, and those of the other programs.
QStringList linkSchemes();

/// The invitation in the text, which may be a whole message from a friend.
std::optional<JoinPlan> findInvitation(const QString& text);
QString toText(const JoinPlan& plan);

} // namespace gridfire::ui::friends
