#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/puzzle/board/desk.h"
#include "ui/puzzle/board/fleet_list.h"
#include "ui/puzzle/puzzle_page.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/shell/replay/move_list.h"
#include "ui/shell/replay/transport.h"

#include <numeric>

namespace gridfire::ui::puzzle_view {
namespace {

class PuzzleReplay : public replay::ReplayPage {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::puzzle_view::PuzzleReplay)

public:
    PuzzleReplay(const storage::Record& record, const kit::Preferences& preferences)
        : ReplayPage(record, preferences)
    {
        std::vector<replay::MoveList::Line> lines;
        for (const puzzle::Move& move : body().moves)
            lines.push_back({.text = wording().marks(move), .position = static_cast<int>(lines.size()) + 1});
        moves_->setLines(std::move(lines));
        connect(moves_, &replay::MoveList::chosen, &transport(), &replay::Transport::seek);
        auto* card = new kit::Card;
        card->setLayout(kit::makeColumn({fleet_, {moves_, 1}}));
        stage().addWidget(new Desk(scene_, {card}));
        open(isOver(record));
    }

private:
    const puzzle::Body& body() const { return record().body.as<puzzle::Body>(); }

    std::vector<int> stops() const override
    {
        std::vector<int> all(record().moveCount() + 1);
        std::iota(all.begin(), all.end(), 0);
        return all;
    }

    void present() override
    {
        const auto made = std::span(body().moves).first(position());
        const puzzle::Marks marks = marksAfter(body().puzzle, made);
        const puzzle::Progress progress = progressOf(body().puzzle, marks);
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

    PuzzleScene* scene_ = new PuzzleScene(body().puzzle);
    FleetList* fleet_ = new FleetList(body().puzzle.fleet);
    replay::MoveList* moves_ = new replay::MoveList;
};

} // namespace

replay::ReplayPage* makePuzzleReplay(const storage::Record& record, const kit::Preferences& preferences)
{
    return new PuzzleReplay(record, preferences);
}

} // namespace gridfire::ui::puzzle_view
