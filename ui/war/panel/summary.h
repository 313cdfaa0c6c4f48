#pragma once

#include "ui/kit/card.h"
#include "war/observation.h"

namespace gridfire::ui {

/// How a finished game went: its result, the player's tally, and both armies over time.
class WarSummary : public Card {
    Q_OBJECT

public:
    /// `view` must have an outcome.
    WarSummary(const war::Observation& view, const std::vector<PerSeat<int>>& armyValues,
               QWidget* parent = nullptr);

signals:
    void rematchRequested();
    void replayRequested();
    void homeRequested();

private:
    QLayout* makeButtons() const;
};

} // namespace gridfire::ui
