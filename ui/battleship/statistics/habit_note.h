#pragma once

#include "battleship/ai/noticed.h"
#include "battleship/ai/odds_cache.h"
#include "battleship/rules/rules.h"
#include "control/background_job.h"
#include "storage/statistics/summary.h"

#include <QLabel>

#include <memory>

namespace gridfire::ui::battleship_view {

/// Says what the admiral has noticed of the player.
class HabitNote : public QLabel {
    Q_OBJECT

public:
    explicit HabitNote(QWidget* parent = nullptr);

    /// Learns from `games` as the admiral would before a game under `rules`, off the UI thread. The text
    /// starts with the name of the rules if they are to be `named`.
    void learnFrom(const std::vector<storage::GameSummary>& games, const battleship::Rules& rules,
                   bool named);
    /// Hides the note.
    void forget();

    static QString describe(const battleship::Noticed& noticed);
    static QString describe(battleship::Haunt haunt);
    /// After a game in which the habit helped it.
    static QString describeUsed(battleship::Haunt haunt);

private:
    std::shared_ptr<battleship::OddsCache> cache_ = std::make_shared<battleship::OddsCache>();
    control::BackgroundJob job_;
};

} // namespace gridfire::ui::battleship_view
