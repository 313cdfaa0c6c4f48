#pragma once

#include "battleship/ai/critic.h"
#include "battleship/ai/learning.h"
#include "battleship/rules/battle.h"

#include <QCoreApplication>

namespace gridfire::ui::battleship_view {

/// The core's enums as translated words.
class BattleshipWords {
    Q_DECLARE_TR_FUNCTIONS(BattleshipWords)

public:
    struct Term {
        QString name;
        QString meaning;
    };

    static QString title();
    static Term term(battleship::Preset preset);
    static Term term(battleship::TurnRule rule);
    static Term term(battleship::Contact contact);

    // One line each.
    static QString explain(battleship::RulesFault fault);
    static QString explain(battleship::PlacementFault fault);
    static QString explain(battleship::Refusal refusal, Cell cell);
    static QString explain(const battleship::Hint& hint);

    /// What the admiral has noticed.
    static QString describe(battleship::Haunt haunt);
    /// After a game in which the habit helped it.
    static QString describeUsed(battleship::Haunt haunt);
};

} // namespace gridfire::ui::battleship_view
