#include "ui/puzzle/puzzle_replay.h"

#include "ui/kit/widgets/status_line.h"
#include "ui/puzzle/board/desk.h"
#include "ui/puzzle/board/fleet_list.h"
#include "ui/puzzle/board/puzzle_scene.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/shell/replay/move_list.h"
#include "ui/shell/replay/transport.h"

#include <QBoxLayout>

#include <numeric>

namespace gridfire::ui::puzzle_view {

PuzzleReplay::PuzzleReplay(const storage::Record& record, const kit::Preferences& preferences)
    : ReplayPage(record, preferences), scene_(new PuzzleScene(record.body.as<puzzle::Body>().puzzle)),
      fleet_(new FleetList(record.body.as<puzzle::Body>().puzzle.fleet)), moves_(new replay::MoveList)
{
    std::vector<replay::MoveList::Line> lines;
    for (const puzzle::Move& move : record.body.as<puzzle::Body>().moves)
        lines.push_back({.text = wording().marks(move), .position = static_cast<int>(lines.size()) + 1});
    moves_->setLines(std::move(lines));
    connect(moves_, &replay::MoveList::chosen, &transport(), &replay::Transport::seek);
    auto* desk = new Desk(scene_);
    desk->column().addWidget(fleet_);
    desk->column().addWidget(moves_, 1);
    stage().addWidget(desk);
    open(isOver(record));
}

std::vector<int> PuzzleReplay::stops() const
{
    std::vector<int> all(record().moveCount() + 1);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

void PuzzleReplay::present()
{
    const auto& body = record().body.as<puzzle::Body>();
    const auto made = std::span(body.moves).first(position());
    const puzzle::Marks marks = marksAfter(body.puzzle, made);
    const puzzle::Progress progress = progressOf(body.puzzle, marks);
    Spotlight latest;
    for (const puzzle::Decision decision : made.empty() || progress.solved ? puzzle::Move() : made.back())
        latest.lit.push_back(decision.cell);
    scene_->setMarks(marks);
    scene_->setSpotlight(latest);
    fleet_->setProgress(progress);
    moves_->light(position());
    if (made.empty())
        introduce(PuzzleWords::fullName(record()), std::nullopt, std::nullopt);
    else if (progress.solved)
        status().say(tr("Solved!"), PuzzleWords::shareLine(record()), kit::StatusLine::Tone::Success);
    else
        status().say(PuzzleWords::fullName(record()), wording().marks(made.back()) + '.');
}

} // namespace gridfire::ui::puzzle_view
