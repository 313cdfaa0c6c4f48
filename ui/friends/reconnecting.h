#pragma once

#include "control/session/session.h"
#include "ui/kit/settings/preferences.h"

class QWidget;

// The two ways back to a friend whose address has changed.
namespace gridfire::ui::friends {

/// Looks among the nearby games whenever the link is interrupted, for as long as the session lives.
void keepFindingHost(const kit::Preferences& preferences, control::Session& session);

/// Asks a guest for the host's address, or a host for a port. It then reconnects, and calls `then`.
void askForAddress(control::Session& session, QWidget* parent, const std::function<void()>& then);

} // namespace gridfire::ui::friends
