#pragma once

#include "net/knavalbattle/wire/messages.h"

#include <QByteArray>

namespace gridfire::net::knavalbattle {

/// In ASCII, and with nothing in a name or a chat line that KNavalBattle could take for HTML.
QByteArray encode(const Message& message);

} // namespace gridfire::net::knavalbattle
