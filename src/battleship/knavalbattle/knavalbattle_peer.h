#pragma once

#include "battleship/rules/hit_map.h"
#include "net/peer.h"

namespace gridfire::net::knavalbattle {

inline constexpr QLatin1String kLinkScheme("kbattleship");
inline constexpr quint16 kUsualPort = 54321;

enum class FleetSize { Four, Ten };

/// It has these four rule sets and no other.
battleship::Rules rulesWith(FleetSize fleet, battleship::Contact contact);

/// The offer with turns that alternate and the host firing first. Nothing for a war, or for a board or a
/// fleet that it would silently replace with its own.
std::optional<Offer> adapted(Offer offer);

/// For a message, in English.
inline constexpr const char* kWhatItPlays = "KNavalBattle plays only Battleship on 10x10, with the ships "
                                            "4,3,2,1 or the Russian ten; turns alternate, "
                                            "and the host fires first";

/// "kbattleship://192.168.1.7:54321"
QString invitationTo(const Address& address);
std::optional<Address> parseInvitation(const QString& text);

// KNavalBattle at the other end. Its protocol has no password, no proof and no way back after a break.

/// The offer must be adapted(). The first connection that gives a name takes the seat.
Result<std::unique_ptr<Peer>, Failure> host(const Offer& offer, const QString& ownName,
                                            const Address& listenOn);
std::unique_ptr<Peer> join(const Address& address, const QString& ownName);

} // namespace gridfire::net::knavalbattle
