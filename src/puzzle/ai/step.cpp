#include "puzzle/ai/step.h"

namespace gridfire::puzzle {

bool Case::fails() const
{
    return !chain.empty() && isDeadEnd(chain.back().rule);
}

int Step::depth() const
{
    int inner = 0;
    for (const Case& each : cases) {
        for (const Step& link : each.chain)
            inner = std::max(inner, link.depth());
    }
    return cases.empty() ? 0 : inner + 1;
}

int Step::chainLength() const
{
    int steps = 0;
    for (const Case& each : cases) {
        for (const Step& link : each.chain)
            steps += 1 + link.chainLength();
    }
    return steps;
}

} // namespace gridfire::puzzle
