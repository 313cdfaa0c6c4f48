#pragma once

#include <Qt>

namespace gridfire::ui::shell {

// Qt's Ctrl is a Mac's Cmd, and there Cmd+H hides the program and Cmd+M minimises its window.
#ifdef Q_OS_MACOS
inline constexpr QKeyCombination kHistoryKeys = Qt::CTRL | Qt::Key_Y;
inline constexpr QKeyCombination kMuteKeys = Qt::CTRL | Qt::SHIFT | Qt::Key_M;
#else
inline constexpr QKeyCombination kHistoryKeys = Qt::CTRL | Qt::Key_H;
inline constexpr QKeyCombination kMuteKeys = Qt::CTRL | Qt::Key_M;
#endif

} // namespace gridfire::ui::shell
