#pragma once

#include "net/invitation.h"
#include "net/offer.h"
#include "record/network_game.h"
#include "ui/kit/settings/preferences.h"

namespace gridfire::ui::friends {

inline constexpr kit::TextSetting kNameSetting{"network/name"};
inline constexpr kit::TextSetting kListenAddressSetting{"network/address"}; ///< Empty for all.
inline constexpr kit::NumberSetting kPortSetting{"network/port", 0, 0, 65535};
inline constexpr kit::SwitchSetting kAssistanceSetting{"network/hints", false};
inline constexpr kit::SwitchSetting kListedSetting{"network/listed", true};

/// The name that was last typed, or else the login name. Never empty.
QString ownName(const kit::Preferences& preferences);

struct HostPlan {
    net::Offer offer;
    storage::Protocol protocol = storage::Protocol::Gridfire;
    net::Address listenOn;
    bool listed = true; ///< Among the nearby games.
};

/// With the remembered address and port.
HostPlan planFor(const net::Offer& offer, storage::Protocol protocol, const kit::Preferences& preferences);

struct JoinPlan {
    net::Invitation invitation; ///< KNavalBattle's has no code.
    storage::Protocol protocol = storage::Protocol::Gridfire;
};

/// Whether the text begins like an invitation of either program, sound or not.
bool looksLikeInvitation(const QString& text);

/// The first invitation in the text, which may be a whole message from a friend.
std::optional<JoinPlan> findInvitation(const QString& text);

QString toText(const JoinPlan& plan);

} // namespace gridfire::ui::friends
