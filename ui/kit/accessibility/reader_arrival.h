#pragma once

#include <QAccessible>

#include <functional>

namespace gridfire::ui::kit {

/// Calls a function each time Qt has connected to screen readers. It does so in the background, at times
/// after the first page is up, and drops whatever was reported until then.
class ReaderArrival : QAccessible::ActivationObserver {
public:
    explicit ReaderArrival(std::function<void()> catchUp);
    ~ReaderArrival() override;
    Q_DISABLE_COPY_MOVE(ReaderArrival)

private:
    void accessibilityActiveChanged(bool active) override;

    std::function<void()> catchUp_;
    QObject lifetime_; ///< Takes a call that is still queued with it.
};

} // namespace gridfire::ui::kit
