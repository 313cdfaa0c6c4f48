#pragma once

#include "battleship/ai/odds.h"
#include "battleship/rules/battle.h"

namespace gridfire::ui::battleship_view {

/// A board's part in the turn.
enum class WatersRole {
    Idle,
    Target,    ///< The one for the player to fire at.
    UnderFire, ///< The one that somebody else is firing at.
};

/// All that is drawn on one side's waters.
struct WatersPicture {
    battleship::HitMap shots;
    std::optional<battleship::Fleet> fleet; ///< Only where the viewer may see the ships afloat.
    int volley = 0;                         ///< How many of the last shots are framed.
    battleship::Notes notes;
    std::optional<battleship::Odds> odds;
    std::vector<Cell> hints;
    std::vector<Cell> targets; ///< Marked for the next volley.
};

/// How many shots `shooter` fired in its latest turn.
int latestVolley(const std::vector<battleship::Event>& events, Seat shooter);

/// `next`, with its last `airborne` shots still only targets. The fleet and the odds, which would give their
/// answers away, stay as they are in `seen`.
WatersPicture beforeLanding(WatersPicture next, int airborne, const WatersPicture& seen);

/// What one cell shows, apart from a ship. Only the cells whose look has changed are painted again.
struct CellLook {
    enum class Frame { None, Recent, Latest };

    battleship::Mark mark = battleship::Mark::Unknown;
    bool dotted = false; ///< Open, but diagonal to a hit.
    std::optional<battleship::Note> note;
    Frame frame = Frame::None;
    bool target = false;
    bool hint = false;
    std::optional<double> chance;
    double heat = 0;       ///< The chance, as a share of the best cell's.
    bool numbered = false; ///< Shows its chance even when it is not pointed at.

    friend bool operator==(const CellLook&, const CellLook&) = default;
};

Grid<CellLook> looksOf(const WatersPicture& picture);

} // namespace gridfire::ui::battleship_view
