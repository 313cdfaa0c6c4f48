#include "battleship/ai/placement.h"

#include "battleship/ai/board_problem.h"
#include "battleship/ai/hiding.h"
#include "battleship/ai/layouts/draw.h"
#include "battleship/ai/layouts/packer.h"

namespace gridfire::battleship {
namespace {

constexpr int kStirsAfterPacking = 500;

Fleet fillDock(const Rules& rules, const Draft& draft, const BoardProblem& position, Layout layout)
{
    Fleet fleet;
    for (int slot = 0; slot < rules.shipCount(); ++slot) {
        if (const auto& placed = draft[slot]) {
            fleet.push_back(*placed);
            continue;
        }
        const auto berth = std::ranges::find(layout, rules.fleet[slot], &Berth::length);
        fleet.push_back(position.shipOf(*berth));
        layout.erase(berth);
    }
    return fleet;
}

std::optional<Layout> randomLayout(const LayoutProblem& problem, Random& random)
{
    Packing proof = pack(problem);
    if (proof.fit != Fit::Fits)
        return std::nullopt;
    if (auto uniform = BlindDraw(problem).draw(random))
        return uniform;
    Packing another = pack(problem, random);
    Layout& layout = another.fit == Fit::Fits ? another.layout : proof.layout;
    for (int i = 0; i < kStirsAfterPacking; ++i)
        stir(problem, layout, random);
    return layout;
}

} // namespace

Fit checkFit(const Rules& rules)
{
    return checkFit(rules, Draft(rules.fleet.size()));
}

Fit checkFit(const Rules& rules, const Draft& draft)
{
    return checkDraft(rules, draft) ? Fit::CannotFit : pack(BoardProblem(rules, draft).problem()).fit;
}

std::optional<Fleet> completeFleet(const Rules& rules, const Draft& draft, Random& random)
{
    if (checkDraft(rules, draft))
        return std::nullopt;
    const BoardProblem position(rules, draft);
    const auto layout = randomLayout(position.problem(), random);
    if (!layout)
        return std::nullopt;
    return fillDock(rules, draft, position, *layout);
}

std::optional<Fleet> randomFleet(const Rules& rules, Random& random)
{
    return completeFleet(rules, Draft(rules.fleet.size()), random);
}

std::optional<Fleet> placeFleet(Level level, const Rules& rules, Seed seed, const Habits& habits)
{
    Random random(seed, "fleet");
    if (level == Level::Admiral) {
        const Draft dock(rules.fleet.size());
        const BoardProblem position(rules, dock);
        if (const auto layout = hideFleet(position.problem(), position.weightsOf(habits.shots), random))
            return fillDock(rules, dock, position, *layout);
    }
    return randomFleet(rules, random);
}

} // namespace gridfire::battleship
