#pragma once

#include "common/result.h"
#include "net/failure.h"

#include <QByteArray>

#include <vector>

// Invitations and letters as text: one word of letters and digits, which chat programs leave alone.
namespace gridfire::net {

inline constexpr QLatin1String kInvitationPrefix("gridfire:invite");
inline constexpr QLatin1String kLetterPrefix("gridfire:turn");

QString toWord(QLatin1String prefix, const QByteArray& bytes);

/// The bytes of each word, or else CutShort, Altered or NewerVersion.
using Words = std::vector<Result<QByteArray, Failure>>;

/// Finds the words with that prefix among other text, even if they are wrapped or quoted.
Words findWords(QLatin1String prefix, const QString& text);

} // namespace gridfire::net
