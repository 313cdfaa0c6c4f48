#pragma once

#include <QStringList>

class QWidget;

namespace gridfire::test {

/// All that a screen reader can find in the widget, hidden parts included, with each tooltip: a line an
/// object.
QStringList accessibleTree(QWidget& widget);

} // namespace gridfire::test
