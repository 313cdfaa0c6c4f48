#pragma once

namespace gridfire::ui::kit {

/// Tells screen readers, if any listen, where the focus is, down to the cell.
void reportFocus();

} // namespace gridfire::ui::kit
