#pragma once

#include <QString>

namespace gridfire::ui::war_view {

/// The rules and keys of State of War as rich text, with every number taken from the rules' own table.
QString warRulesHtml();

} // namespace gridfire::ui::war_view
