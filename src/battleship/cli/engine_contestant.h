#pragma once

#include "battleship/cli/contestant.h"
#include "battleship/cli/engine_process.h"

namespace gridfire::cli {

/// Referees an outside program. Throws Failure if it breaks the protocol or the rules.
class EngineContestant : public Contestant {
public:
    explicit EngineContestant(const Trial& played);

    void prepare(Seed seed, std::span<const battleship::PastGame> before) override;

protected:
    void beginGame() override { process_.ask("new"); }
    battleship::Volley call(const battleship::HitMap& map, int count) override;
    void observe(const battleship::Shot& shot) override;

private:
    EngineProcess process_;
};

} // namespace gridfire::cli
