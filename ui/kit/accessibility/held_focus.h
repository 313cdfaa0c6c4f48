#pragma once

class QWidget;

// What the other player does must never move the keyboard out of the chat, or the rest of a line becomes
// orders.
namespace gridfire::ui::kit {

/// Marks a widget that offerFocus() does not take the keyboard from.
void holdFocus(QWidget& widget);
/// Whether such a widget has the keyboard in the window that `widget` is in.
bool focusIsHeld(const QWidget& widget);
/// setFocus(), for wherever the cause may be a move of the other side's.
void offerFocus(QWidget& widget);

} // namespace gridfire::ui::kit
