#pragma once

#include "control/game_controller.h"
#include "net/nearby/advertisement.h"
#include "net/nearby/browser.h"
#include "ui/kit/settings/preferences.h"

#include <QPointer>
#include <QTimer>

namespace gridfire::ui::friends {

/// Brings the two sides of an interrupted game together when the host has moved. The host takes another port
/// if its own is taken, and lists itself in a way that only its guest can recognise; the guest dials what it
/// finds.
class HostFinder : public QObject {
public:
    HostFinder(const kit::Preferences& preferences, control::GameController& controller);

private:
    void followSession();
    void refresh();
    void stop();
    /// Empty unless the link is interrupted.
    QByteArray seatKey() const;
    void listHost();
    QList<net::Address> listedAddresses() const;
    void dialNext();

    const kit::Preferences& preferences_;
    control::GameController& controller_;
    QPointer<control::Session> session_;
    QTimer recheck_;

    bool mayChangePort_ = false;
    std::optional<net::nearby::Advertisement> advertisement_;
    std::pair<net::Address, QStringList> advertised_; ///< Where it listens, and this computer's addresses.

    std::optional<net::nearby::Browser> browser_;
    net::Address known_; ///< The last address that did not come from a listing.
    net::Address dialled_;
};

} // namespace gridfire::ui::friends
