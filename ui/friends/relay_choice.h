#pragma once

#include "ui/kit/settings/preferences.h"

#include <functional>

class QWidget;

// Which relays the player has agreed to. No other is contacted.
namespace gridfire::ui::friends {

/// In one's own invitations.
inline constexpr kit::SwitchSetting kUseRelaysSetting{"network/useRelays", true};

QStringList agreedRelays(const kit::Preferences& preferences);
void agreeToRelays(kit::Preferences& preferences, const QStringList& urls);

/// Gives `then` the relays for a new invitation, having asked before their first use. None means pasting.
void chooseOwnRelays(QWidget* parent, kit::Preferences& preferences, std::function<void(QStringList)> then);
/// Asks about those of a friend's relays that are new. Unless the player cancels, `then` follows.
void askAboutFriendsRelays(QWidget* parent, kit::Preferences& preferences, QStringList urls,
                           std::function<void()> then);

/// Opens the dialog that lists them all.
void editRelays(QWidget* parent, kit::Preferences& preferences);

} // namespace gridfire::ui::friends
