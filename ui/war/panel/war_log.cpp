#include "ui/war/panel/war_log.h"

namespace gridfire::ui::war_view {

kit::MoveLog::Side sideOf(const WarLogLine& line)
{
    using Side = kit::MoveLog::Side;
    if (!line.doer)
        return Side::Neither;
    return line.doer == Army::Own ? Side::Player : Side::Enemy;
}

void WarLog::present(const std::vector<WarLogLine>& lines)
{
    while (count() > std::ssize(lines))
        delete takeItem(count() - 1);
    for (auto line = lines.begin() + count(); line != lines.end(); ++line)
        append(line->text, sideOf(*line));
}

} // namespace gridfire::ui::war_view
