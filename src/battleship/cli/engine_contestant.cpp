#include "battleship/cli/engine_contestant.h"

#include "battleship/cli/rules_text.h"
#include "battleship/record/move_text.h"
#include "common/notation.h"
#include "record/text.h"

#include <algorithm>

namespace gridfire::cli {

EngineContestant::EngineContestant(const Trial& played)
    : Contestant(played), process_(std::get<EngineCommand>(played.shooter))
{
}

void EngineContestant::prepare(Seed seed, std::span<const battleship::PastGame> before)
{
    process_.ask("rules " + QString::fromStdString(rulesText(trial().rules)));
    // A bot that draws no lots has no use for a seed.
    process_.ask("seed " + QString::number(static_cast<quint64>(seed)), true);
    if (trial().gamesBefore)
        process_.ask("opponent person");
    for (const battleship::PastGame& game : before)
        sink(game.fleet);
}

battleship::Volley EngineContestant::call(const battleship::HitMap& map, int count)
{
    const QString cells = process_.ask(count == 1 ? QString("go") : "go " + QString::number(count));
    battleship::Volley volley;
    for (const QString& name : cells.split(' ', Qt::SkipEmptyParts)) {
        const auto cell = parseCell(name.toStdString());
        if (!cell)
            process_.reject(quoted(name) + " is not a cell");
        if (const auto refusal = map.checkTarget(*cell))
            process_.reject(name + ": " + storage::toQString(storage::explain(*refusal)));
        if (std::ranges::count(volley, *cell) > 0)
            process_.reject(name + " is called twice");
        volley.push_back(*cell);
    }
    const auto due = std::min<std::size_t>(count, map.cellsMarked(battleship::Mark::Unknown).size());
    if (volley.size() != due)
        process_.reject(due == 1 ? QString("expected one cell") : QString("expected %1 cells").arg(due));
    return volley;
}

void EngineContestant::observe(const battleship::Shot& shot)
{
    std::string line = "shot " + toText(shot.cell) + ' ' + std::string(storage::kAnswerNames[shot.answer]);
    if (shot.wreck)
        line += ' ' + toText(shot.wreck->ship);
    process_.ask(QString::fromStdString(line));
}

} // namespace gridfire::cli
