#pragma once

#include "war/rules/observation.h"

namespace gridfire::war {

inline constexpr Names<UpgradeKind, 2> kUpgradeNames{{"weapons", "armour"}};
inline constexpr Names<Weather, 3> kWeatherNames{{"clear", "rain", "fog"}};
inline constexpr Names<RoundEvent, 4> kRoundEventNames{{"none", "reinforcements", "supplies", "repairs"}};
inline constexpr Names<GoalKind, 5> kGoalNames{{"destroy-base", "destroy-units", "hold", "reach", "survive"}};
inline constexpr Names<Need, 2> kNeedNames{{"all", "any"}};

/// A move as it stands in a record:
///
///     build tank B1       upgrade tank armour    move B1 C3
///     attack C3 D3        attack C3 D5 C4        (artillery: the block's top-left cell comes last)
///     end                 surrender first
///     chance rain         chance clear supplies  (the forecast, then the event if there is one)
std::string toText(const Move& move);

/// Reads the same, whatever the case and spacing. Cells must be within kLargestMap.
std::optional<Move> parseMove(std::string_view text);

/// In a position, where `B` is a base.
inline constexpr char kBridgeSymbol = '=';

/// The map as a side knows it, under column letters and beside row numbers. Ground and units have the letters
/// of their tables, a base is `B`, a village `V` and unexplored ground `?`. The second seat's pieces are in
/// lower case.
std::string drawPosition(const Observation& view);

} // namespace gridfire::war
