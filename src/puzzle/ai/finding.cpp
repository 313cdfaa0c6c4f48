#include "puzzle/ai/finding.h"

namespace gridfire::puzzle {
namespace {

std::vector<Decision> decisionsOf(const Change& change)
{
    std::vector<Decision> decisions;
    for (const Cell cell : change.ships | change.water)
        decisions.push_back({cell, change.ships.has(cell) ? Mark::Ship : Mark::Water});
    return decisions;
}

std::vector<Ship> shipsOf(const Places& places)
{
    std::vector<Ship> ships;
    ships.reserve(places.size());
    for (const Place* place : places)
        ships.push_back(place->ship);
    return ships;
}

} // namespace

int Finding::effort() const
{
    return static_cast<int>(places.size() + dropped.size() + ways.size());
}

Step toStep(const Finding& finding)
{
    Step step{.rule = finding.rule,
              .decided = decisionsOf(finding.change),
              .cell = finding.cell,
              .line = finding.line,
              .places = shipsOf(finding.places),
              .length = finding.length,
              .count = finding.count};
    for (const auto& [place, squeeze] : finding.dropped) {
        step.dropped.push_back(place->ship);
        step.squeezes.push_back(squeeze);
    }
    for (const CellSet& way : finding.ways)
        step.ways.push_back(way.cells());
    for (const Trial& trial : finding.trials) {
        Case& added = step.cases.emplace_back();
        added.supposed = decisionsOf(trial.supposed);
        if (trial.place != nullptr)
            added.ship = trial.place->ship;
        for (const Finding& link : trial.chain)
            added.chain.push_back(toStep(link));
    }
    return step;
}

} // namespace gridfire::puzzle
