#pragma once

#include <vector>

class QWidget;

namespace gridfire::ui::kit {

/// Makes Tab visit every control in each of `parts` in turn, and gives the page's focus to the first.
void orderTabs(QWidget& page, const std::vector<QWidget*>& parts);

/// Marks a widget that offerFocus() does not take the keyboard from. What the other player does must never
/// move the keyboard out of the chat, or the rest of a line becomes orders.
void holdFocus(QWidget& widget);
/// Whether such a widget has the keyboard in the window that `widget` is in.
bool focusIsHeld(const QWidget& widget);
/// setFocus(), for wherever the cause may be a move of the other side's.
void offerFocus(QWidget& widget);

/// Tells screen readers, if any listen, where the focus is, down to the cell.
void reportFocus();

} // namespace gridfire::ui::kit
