#pragma once

#include <Qt>

class QKeyEvent;

namespace gridfire::ui {

/// The key as a Latin keyboard labels it, so that a letter shortcut stays in its place on a Cyrillic layout.
Qt::Key latinKey(const QKeyEvent& event);

} // namespace gridfire::ui
