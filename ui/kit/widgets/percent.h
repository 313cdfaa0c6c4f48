#pragma once

#include <QString>

namespace gridfire::ui::kit {

/// "12%", and "<1%" for a chance that is slim but real.
inline QString percentText(double chance)
{
    const int percent = qRound(100 * chance);
    if (percent == 0 && chance > 0)
        return "<1%";
    return percent == 100 && chance < 1 ? ">99%" : QString::number(percent) + '%';
}

} // namespace gridfire::ui::kit
