#pragma once

#include "net/peer.h"
#include "ui/kit/settings/preferences.h"

#include <functional>
#include <memory>

class QWidget;

namespace gridfire::ui::friends {

/// A program other than Gridfire that a friend may play one of the games with.
class OtherProgram {
public:
    virtual ~OtherProgram() = default;

    virtual QString name() const = 0;
    /// Of its links, and of its games among the nearby ones.
    virtual QString scheme() const = 0;
    virtual quint16 usualPort() const = 0;
    /// What a player gives up by using it.
    virtual QString caveat() const = 0;

    /// The nearest offer that it can play. The rules must be among those that it has.
    virtual net::Offer adapted(const net::Offer& offer) const = 0;
    /// Opens a dialog for the rules that it has, and a HostForm.
    virtual void askForOffer(kit::Preferences& preferences, QWidget* parent,
                             const std::function<void(const net::Offer&)>& chosen) const = 0;
    virtual Result<std::unique_ptr<net::Peer>, net::Failure>
    host(const net::Offer& offer, const QString& ownName, const net::Address& listenOn) const = 0;
    virtual std::unique_ptr<net::Peer> join(const net::Address& address, const QString& ownName) const = 0;
};

/// All that the pages for meeting a friend know of one of the games.
class FriendGame {
public:
    virtual ~FriendGame() = default;

    /// "Classic rules", for an offer of this game.
    virtual QString rulesName(const net::Offer& offer) const = 0;
    /// A sentence for each rule that the player in that seat should know before accepting.
    virtual QStringList explainRules(const net::Offer& offer, Seat seat) const = 0;
    /// A picture of what the guest is offered, if words are not enough. The caller owns it.
    virtual QWidget* makePreview(const net::Offer& /*offer*/) const { return nullptr; }
    virtual const OtherProgram* otherProgram() const { return nullptr; }
};

} // namespace gridfire::ui::friends
