#pragma once

#include "battleship/ai/fleet_styles.h"
#include "battleship/rules/rules.h"
#include "cli/options.h"

#include <chrono>
#include <variant>

namespace gridfire::cli {

/// A program that speaks the engine protocol.
struct EngineCommand {
    QString line;
    std::chrono::seconds patience; ///< For each reply.
};

/// What the Battleship arena measures: one shooter, at fleet after fleet.
struct Trial {
    battleship::Rules rules;
    std::variant<battleship::Level, EngineCommand> shooter;
    std::variant<battleship::Level, battleship::FleetMaker> placer;
    std::optional<int> volley;
    /// If the shooter is told that it faces a person: how many of that person's games it has seen.
    std::optional<int> gamesBefore;

    static Syntax syntax();
    /// Throws Failure.
    static Trial from(const Options& options);

    /// It does not depend on the shooter, so two runs with one seed are a paired trial.
    battleship::Fleet fleetFor(Seed seed) const;
    QString placerName() const;
};

} // namespace gridfire::cli
