#include "ui/battleship/replay/work_bar.h"

namespace gridfire::ui::replay {

WorkBar::WorkBar(const QString& name)
{
    setAccessibleName(name);
    setTextVisible(false);
    hide();
    connect(&poll_, &QTimer::timeout, this, [this] { setValue(*percent_); });
}

battleship::Progress WorkBar::begin()
{
    *percent_ = 0;
    setValue(0);
    show();
    poll_.start(std::chrono::milliseconds(40));
    return [percent = percent_](int done, int total) { *percent = 100 * done / total; };
}

} // namespace gridfire::ui::replay
