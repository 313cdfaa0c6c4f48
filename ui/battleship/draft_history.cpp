#include "ui/battleship/draft_history.h"

namespace gridfire::ui::battleship_view {

void DraftHistory::record(const battleship::Draft& draft)
{
    if (!drafts_.empty() && drafts_[current_] == draft)
        return;
    drafts_.resize(++current_);
    drafts_.push_back(draft);
}

std::optional<battleship::Draft> DraftHistory::step(int direction)
{
    if (current_ + direction < 0 || current_ + direction >= std::ssize(drafts_))
        return std::nullopt;
    current_ += direction;
    return drafts_[current_];
}

} // namespace gridfire::ui::battleship_view
