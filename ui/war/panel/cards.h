#pragma once

#include "ui/kit/widgets/card.h"
#include "war/record/scenario_notes.h"

class QLabel;

namespace gridfire::ui::war_view {

/// One piece of advice, and a button that puts it away.
class TipCard : public kit::Card {
    Q_OBJECT

public:
    TipCard();

    /// Empty text hides the card.
    void present(const QString& tip);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
};

/// The computer's offer to surrender. It is no dialog, so that the player can look round before answering.
class OfferCard : public kit::Card {
    Q_OBJECT

public:
    OfferCard();

signals:
    void accepted();
    void declined();
};

/// A scenario's title, its goals and what is left of them. The briefing and a fresh start are one click away.
class GoalCard : public kit::Card {
    Q_OBJECT

public:
    GoalCard(const storage::ScenarioNotes& notes, bool canRestart);

    void present(const war::Observation& view);

signals:
    void restartRequested();

private:
    void showBriefing(const QString& title, const QString& text);

    QLabel* goals_;
};

} // namespace gridfire::ui::war_view
