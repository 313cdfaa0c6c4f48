#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/puzzle/board/desk.h"
#include "ui/puzzle/board/fleet_list.h"
#include "ui/puzzle/parts.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/shell/replay/move_list.h"
#include "ui/shell/replay/replay_page.h"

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
        stage().addWidget(new Desk(scene_, {new kit::Card(kit::makeColumn({fleet_, {moves_, 1}}))}));
        open(isOver(record));
    }

private:
    const puzzle::Body& body() const { return record().body.as<puzzle::Body>(); }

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
            introduce(PuzzleWords::fullName(record()));
        else if (progress.solved)
            status().say(tr("Solved!"), PuzzleWords::shareLine(record()), kit::StatusLine::Tone::Success);
        else
            status().say(PuzzleWords::fullName(record()), wording().marks(made.back()) + '.');
    }

    PuzzleScene* scene_ = new PuzzleScene(body().puzzle);
    FleetList* fleet_ = new FleetList(body().puzzle.fleet);
    replay::MoveList* moves_ = new replay::MoveList(transport());
};

} // namespace

replay::ReplayPage* makePuzzleReplay(const storage::Record& record, kit::Preferences& preferences,
                                     control::GameController& /*controller*/)
{
    return new PuzzleReplay(record, preferences);
}

} // namespace gridfire::ui::puzzle_view
