#pragma once

#include <QByteArray>
#include <QString>

// How the guest of an interrupted game knows its host among the nearby games.
namespace gridfire::net::nearby {

inline constexpr QLatin1String kResumeService("gridfire-resume");

/// Random bytes to anyone without the seat key, and different each time.
QByteArray newResumeTag(const QByteArray& seatKey, quint16 port);
bool isResumeTag(const QByteArray& tag, const QByteArray& seatKey, quint16 port);

} // namespace gridfire::net::nearby
