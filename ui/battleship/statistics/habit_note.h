#pragma once

#include "battleship/ai/learning.h"
#include "battleship/ai/odds.h"
#include "control/background_job.h"
#include "ui/shell/game_module.h"

#include <QLabel>

namespace gridfire::ui::battleship_view {

/// Says what the admiral has noticed of the player.
class HabitNote : public QLabel {
    Q_OBJECT

public:
    HabitNote();

    /// Learns from the games as the admiral would, off the UI thread. Hides unless they are of Battleship.
    void present(const shell::ShownStatistics& shown);

    static QString describe(const battleship::Noticed& noticed);
    static QString describe(battleship::Haunt haunt);
    /// After a game in which the habit helped it.
    static QString describeUsed(battleship::Haunt haunt);

private:
    std::shared_ptr<battleship::OddsCache> cache_ = std::make_shared<battleship::OddsCache>();
    control::BackgroundJob job_;
};

} // namespace gridfire::ui::battleship_view
