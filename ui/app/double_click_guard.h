#pragma once

#include <QObject>

namespace gridfire::ui::app {

/// An event filter for a window whose pages change under the mouse. It drops the second half of a double
/// click whose first half changed the page, which would otherwise press whatever has appeared there.
class DoubleClickGuard : public QObject {
public:
    void pageChanged() { pressesOnPage_ = 0; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int pressesOnPage_ = 0;
};

} // namespace gridfire::ui::app
