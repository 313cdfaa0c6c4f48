#pragma once

#include "common/names.h"

namespace gridfire::battleship {

/// Stored in records. Raise it when the same moves would play out differently.
inline constexpr int kRulesRevision = 1;

inline constexpr int kMinBoardSide = 5;
inline constexpr int kMaxBoardSide = 20;
inline constexpr int kMaxShips = 20;
inline constexpr int kMaxShipLength = 8;

enum class Contact {
    Touch,
    Apart, ///< Not even at a corner.
};
inline constexpr Names<Contact, 2> kContactNames{{"touch", "apart"}};

enum class TurnRule {
    Alternate,
    AgainOnHit,
    AgainUntilSunk,
    Salvo, ///< A turn is one volley, of a shot for each ship that the shooter has afloat.
};
inline constexpr Names<TurnRule, 4> kTurnRuleNames{
    {"alternate", "again-on-hit", "again-until-sunk", "salvo"}};

enum class Preset { Russian, Classic, House };
inline constexpr Names<Preset, 3> kPresetNames{{"russian", "classic", "house"}};

struct Rules {
    BoardSize board;
    /// The ships' lengths. A ship's index here is its *slot*, which tells equal ships apart.
    std::vector<int> fleet;
    Contact contact = Contact::Apart;
    TurnRule turn = TurnRule::AgainOnHit;
    bool waterShots = false; ///< A shot at known water is a legal miss, as it is in KNavalBattle.

    int shipCount() const { return static_cast<int>(fleet.size()); }

    friend bool operator==(const Rules&, const Rules&) = default;
};

Rules russianRules();
Rules classicRules();
/// Nothing for house rules.
std::optional<Rules> presetRules(Preset preset);

/// The preset with this board, fleet and contact rule. The turn rule does not count.
Preset presetOf(const Rules& rules);

enum class RulesFault { BoardSize, ShipCount, ShipLength, ShipLongerThanBoard };

/// Checks the limits above. Whether the whole fleet fits takes a search: see ai/placement.h.
std::optional<RulesFault> checkRules(const Rules& rules);

/// How well the computer plays.
enum class Level { Cadet, Sailor, Captain, Admiral };
inline constexpr Names<Level, 4> kLevelNames{{"cadet", "sailor", "captain", "admiral"}};

} // namespace gridfire::battleship
