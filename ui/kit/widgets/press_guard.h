#pragma once

class QObject;
class QWidget;

namespace gridfire::ui::kit {

/// Marks a button whose act cannot be taken back, such as End turn: a double click presses it once.
void markIrreversible(QWidget& button);

/// One press, one irreversible act. While `owner` lives, no window of the application receives
/// - the repeats of a held key, unless that key moves, undoes or edits text;
/// - a second click that lands on something other than the first did, which must have appeared in between;
/// - a quick second Ctrl+Enter, or a quick second press of a button that is marked as irreversible.
void guardPresses(QObject& owner);

} // namespace gridfire::ui::kit
