#pragma once

#include "record/record.h"
#include "war/rules/game.h"

#include <map>

namespace gridfire::war {

// Standing orders save clicks and are no part of the rules: each is carried out as ordinary moves, planned
// from the person's own observation.

enum class OrderKind {
    March,   ///< Ends when the enemy is near.
    Advance, ///< Fights what it meets, and then goes on.
};

struct StandingOrder {
    Cell to;
    OrderKind kind = OrderKind::March;
    bool loose = false; ///< The cell was picked for the unit, and one nearby will do if it is a mountain.
    bool operator==(const StandingOrder&) const = default;
};

using StandingOrders = std::map<UnitId, StandingOrder>;

} // namespace gridfire::war

namespace gridfire::storage {

/// A text by language code. One that names no language is kept under "en".
using Texts = std::map<QString, QString>;

inline constexpr int kLongestTitle = 60;
inline constexpr int kLongestAuthor = 60;
inline constexpr int kLongestBriefing = 800;

/// That language if there is a text in it, or else English, or else any.
QString languageShown(const Texts& texts, const QString& language);
QString textIn(const Texts& texts, const QString& language);

enum class Medal { None, Bronze, Silver, Gold };
inline constexpr Names<Medal, 4> kMedalNames{{"none", "bronze", "silver", "gold"}};

/// What a win may take at most to earn a medal.
struct Par {
    std::optional<int> rounds;
    std::optional<int> losses;
    friend bool operator==(const Par&, const Par&) = default;
};

/// All of a scenario that is no rule.
struct ScenarioNotes {
    Texts title;
    Texts briefing;
    std::optional<Par> silver;
    std::optional<Par> gold;
    std::optional<int> mission; ///< Its number in the campaign.
    QString author;             ///< May be empty.
    friend bool operator==(const ScenarioNotes&, const ScenarioNotes&) = default;
};

/// What the game earns the seat, if it was played unassisted. Any win is worth bronze.
Medal medalFor(const ScenarioNotes& notes, const war::Game& game, Seat seat);

extern const GameKind kWar;

/// What a record holds of a game of State of War.
struct WarBody {
    war::Setup setup;
    std::vector<war::Move> moves;
    /// Where each person's units are bound. They are no part of the rules, so an entry may outlive its unit.
    PerSeat<war::StandingOrders> standingOrders;
    PerSeat<std::optional<Cell>> rallyFlags; ///< Where each person's new units go.
    bool surrenderDeclined = false;          ///< The computer has offered it, and the person played on.
    std::optional<ScenarioNotes> notes;      ///< Whenever the set-up has a scenario.
    std::optional<ScenarioNotes> drawnMap;   ///< In an ordinary war, of a map that was not generated.

    static GameKind kind() { return kWar; }

    friend bool operator==(const WarBody&, const WarBody&) = default;
};

/// The game after the body's moves, which must be legal.
war::Game replay(const WarBody& body);

/// Null unless the game is a scenario.
const ScenarioNotes* scenarioNotesOf(const Record& record);

/// Two programs may never finish a war, so theirs is a draw once the arena's last round has ended.
bool isDrawn(const war::Game& game, const Seats& seats);

} // namespace gridfire::storage
