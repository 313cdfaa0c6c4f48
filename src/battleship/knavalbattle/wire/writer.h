#pragma once

#include "battleship/knavalbattle/wire/messages.h"

#include <QByteArray>

namespace gridfire::net::knavalbattle {

/// In ASCII, and with no name that KNavalBattle could take for HTML.
QByteArray encode(const Message& message);

} // namespace gridfire::net::knavalbattle
