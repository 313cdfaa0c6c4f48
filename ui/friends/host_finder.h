#pragma once

#include "control/session/session.h"
#include "net/nearby/nearby_games.h"
#include "ui/kit/settings/preferences.h"

namespace gridfire::ui::friends {

/// Brings the two sides of an interrupted game together when the host has moved. The host takes another port
/// if its own is taken, and lists itself in a way that only its guest can recognise; the guest dials what it
/// finds.
class HostFinder : public QObject {
public:
    /// The session owns it.
    HostFinder(const kit::Preferences& preferences, control::Session& session);

private:
    void refresh();
    /// Empty unless the link is interrupted.
    QByteArray seatKey() const;
    void listHost();
    QList<net::Address> listedAddresses() const;
    void dialNext();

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

} // namespace gridfire::ui::friends
