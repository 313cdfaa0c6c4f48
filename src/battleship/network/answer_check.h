#pragma once

#include "battleship/rules/battle.h"
#include "common/result.h"
#include "record/network_game.h"

// Checks on the answers of a fleet that is not at this computer.
namespace gridfire::control {

/// The answers to a volley with each wreck in its slot, or else the first that no layout gives.
Result<std::vector<battleship::Shot>, battleship::Shot> possibleAnswers(battleship::HitMap map,
                                                                        std::vector<battleship::Shot> shots);

/// The wrecks of `map` with the other ships in the slots that are left. Nothing unless that is a legal fleet.
std::optional<battleship::Fleet> fleetAround(const battleship::HitMap& map,
                                             const std::vector<battleship::Ship>& ships);

/// The first answer to `shooter` that this legal fleet would have given otherwise.
std::optional<storage::FairPlay> findFalseAnswer(const battleship::Battle& battle, Seat shooter,
                                                 const battleship::Fleet& fleet);

/// "B7 miss", "B7 sunk B5v3"
std::string answerText(const battleship::Shot& shot);

} // namespace gridfire::control
