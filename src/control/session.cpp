#include "control/session.h"

namespace gridfire::control {

void Session::Closer::operator()(Session* session) const
{
    session->disconnect();
    session->peer_->close();
    session->deleteLater();
}

} // namespace gridfire::control
