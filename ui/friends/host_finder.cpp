#include "net/nearby/nearby_games.h"
#include "ui/friends/plans.h"
#include "ui/friends/reconnecting.h"

#include <QTimer>

namespace gridfire::ui::friends {
namespace {

/// Brings the two sides of an interrupted game together when the host has moved. The host takes another port
/// if its own is taken, and lists itself in a way that only its guest can recognise; the guest dials what it
/// finds.
class HostFinder : public QObject {
public:
    /// The session owns it.
    HostFinder(const kit::Preferences& preferences, control::Session& session)
        : QObject(&session), preferences_(preferences), session_(&session), mayChangePort_(!session.closed())
    {
        connect(&session, &control::Session::changed, this, &HostFinder::refresh, Qt::QueuedConnection);
        connect(&preferences, &kit::Preferences::changed, this, &HostFinder::refresh, Qt::QueuedConnection);
        recheck_.setInterval(net::Timing().handshake);
        recheck_.callOnTimeout(this, [this] {
            refresh();
            if (browser_)
                dialNext();
        });
    }

private:
    void refresh()
    {
        if (session_->hosting()) {
            const bool taken = session_->failure() && session_->failure()->cause == net::Cause::PortTaken;
            // Only on resuming: a port that the player asks for later is not replaced.
            if (taken && std::exchange(mayChangePort_, false))
                session_->reconnect({session_->address().host, 0});
            if (session_->linkState() != net::LinkState::Closed)
                mayChangePort_ = false;
        }
        if (seatKey().isEmpty()) {
            recheck_.stop();
            advertisement_.reset();
            browser_.reset();
            return;
        }
        if (!recheck_.isActive())
            recheck_.start();
        if (session_->hosting())
            return listHost();
        if (!browser_) {
            browser_.emplace(QStringList{net::nearby::kResumeService});
            connect(&*browser_, &net::nearby::Browser::changed, this, [this] {
                if (const auto listed = listedAddresses();
                    !listed.isEmpty() && !listed.contains(session_->address()))
                    dialNext();
            });
            known_ = dialled_ = session_->address();
        }
    }

    /// Empty unless the link is interrupted.
    QByteArray seatKey() const
    {
        if (session_->linkState() != net::LinkState::Interrupted ||
            session_->stage() == storage::Stage::Closed)
            return {};
        return session_->seatKey();
    }

    // A new listing when an address changes, since a guest looks each listing up only once.
    void listHost()
    {
        const net::Address address = session_->address();
        const std::pair place(address, net::ownAddresses());
        if (!preferences_.get(kListedSetting)) {
            advertisement_.reset();
        } else if (std::exchange(advertised_, place) != place || !advertisement_) {
            advertisement_.emplace(
                net::nearby::Game{.service = net::nearby::kResumeService,
                                  .address = address.host,
                                  .port = address.port,
                                  .tag = net::nearby::newResumeTag(seatKey(), address.port)});
        }
    }

    QList<net::Address> listedAddresses() const
    {
        const QByteArray key = seatKey();
        QList<net::Address> places;
        for (const net::nearby::Game& game : browser_->games()) {
            const net::Address place{game.address, game.port};
            if (!key.isEmpty() && !places.contains(place) &&
                net::nearby::isResumeTag(game.tag, key, game.port))
                places << place;
        }
        return places;
    }

    // Each in turn, the known one too: a listed address may be behind a firewall, or on a copy of the
    // listing.
    void dialNext()
    {
        const net::Address current = session_->address();
        if (current != dialled_) // The player has typed it.
            known_ = current;
        QList<net::Address> places = listedAddresses();
        if (!places.contains(known_))
            places << known_;
        dialled_ = places.at((places.indexOf(current) + 1) % places.size());
        if (dialled_ != current)
            session_->reconnect(dialled_);
    }

    const kit::Preferences& preferences_;
    control::Session* session_;
    QTimer recheck_;

    bool mayChangePort_; ///< Not for a closed game, which every window resumes.
    std::optional<net::nearby::Advertisement> advertisement_;
    std::pair<net::Address, QStringList> advertised_; ///< Where it listens, and this computer's addresses.

    std::optional<net::nearby::Browser> browser_;
    net::Address known_; ///< The last address that did not come from a listing.
    net::Address dialled_;
};

} // namespace

void keepFindingHost(const kit::Preferences& preferences, control::Session& session)
{
    new HostFinder(preferences, session);
}

} // namespace gridfire::ui::friends
