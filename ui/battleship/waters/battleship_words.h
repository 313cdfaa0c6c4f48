#pragma once

#include "battleship/ai/critic.h"
#include "battleship/rules/battle.h"

#include <QCoreApplication>

namespace gridfire::ui::battleship_view {

/// How to say that a shot sank a ship. The Russian rules call the answer "dead", but the ship is sunk.
enum class Sinking { AsCalled, Plain };

/// The core's enums and events as translated words.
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

    /// "Anna: B7, miss", or with no name "You: B7, miss".
    static QString logLine(const battleship::Rules& rules, const battleship::Event& event,
                           const QString& name);
    /// "Anna fired at B7: miss."
    static QString firedAt(const battleship::Rules& rules, const battleship::Event& event,
                           const QString& name, Sinking sinking);
    /// The viewer's latest shot, and the enemy's shots since. An enemy with no name is "the computer".
    static QString latestNews(const battleship::Observation& view, Sinking sinking,
                              const QString& enemyName = {});

private:
    /// "B7: miss; C3: sunk (Cruiser)", where `link` is the colon.
    static QString answers(const battleship::Rules& rules, const battleship::Event& event,
                           const QString& link, Sinking sinking);
    /// Its hits and sinkings, and how many missed.
    static QString volleyInShort(const battleship::Rules& rules, const battleship::Event& event);
    static QString answer(const battleship::Rules& rules, const battleship::Shot& shot, Sinking sinking);
};

} // namespace gridfire::ui::battleship_view
