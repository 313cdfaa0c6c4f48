#pragma once

#include "ui/shell/pasted_text.h"

namespace gridfire::ui::shell {

/// A friend's letter, or an invitation to play by letters.
std::optional<TextReading> readLetters(const QString& text);

} // namespace gridfire::ui::shell
