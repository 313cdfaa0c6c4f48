#pragma once

#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/card.h"
#include "war/observation.h"

class QLabel;

namespace gridfire::ui::war_view {

/// One bit for each tip that the player has put away.
inline constexpr kit::NumberSetting kDismissedTipsSetting{"war/dismissedTips", 0, 0, 0xff};

/// Enough advice to win a first game, one tip at a time and each when it applies. None comes back once it is
/// dismissed or a game has been played to the fall of a base.
class TipCard : public kit::Card {
    Q_OBJECT

public:
    explicit TipCard(kit::Preferences& preferences, QWidget* parent = nullptr);

    /// Hides the card if no tip applies.
    void present(const war::Observation& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void dismiss(int tips);

    kit::Preferences& preferences_;
    QLabel* text_;
    int shown_ = 0;
};

} // namespace gridfire::ui::war_view
