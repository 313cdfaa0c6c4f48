#include "control/computer_driver.h"

namespace gridfire::control {

ComputerDriver::ComputerDriver(const Pace& pace) : pace_(pace)
{
    alarm_.setSingleShot(true);
    connect(&alarm_, &QTimer::timeout, this, &ComputerDriver::ask);
}

void ComputerDriver::ask()
{
    using std::chrono::milliseconds;
    if (thinking() || pace_.saving())
        return;
    if (!readyMove_) {
        sinceAsked_.start();
        thread_.run(makeSearch(nextMove(), [this](const std::function<void()>& move) {
            readyMove_ = move;
            ask();
        }));
        return;
    }
    const milliseconds wait =
        std::chrono::round<milliseconds>(pace_.beat * beatsToWait()) - milliseconds(sinceAsked_.elapsed());
    if (wait.count() > 0)
        return alarm_.start(wait);
    alarm_.stop();
    std::exchange(readyMove_, nullptr)();
}

void ComputerDriver::rest()
{
    thread_.cancel();
    alarm_.stop();
    readyMove_ = nullptr;
}

} // namespace gridfire::control
