#pragma once

#include <QWidget>

#include <vector>

namespace gridfire::ui::kit {

/// Makes Tab visit every control in each of `parts` in turn, and gives the page's focus to the first.
void orderTabs(QWidget& page, const std::vector<QWidget*>& parts);

} // namespace gridfire::ui::kit
