#pragma once

#include "ui/shell/replay/replay_page.h"

namespace gridfire::ui::replay {
class MoveList;
} // namespace gridfire::ui::replay

namespace gridfire::ui::puzzle_view {

class FleetList;
class PuzzleScene;

class PuzzleReplay : public replay::ReplayPage {
    Q_OBJECT

public:
    PuzzleReplay(const storage::Record& record, const kit::Preferences& preferences);

private:
    std::vector<int> stops() const override;
    void present() override;

    PuzzleScene* scene_;
    FleetList* fleet_;
    replay::MoveList* moves_;
};

} // namespace gridfire::ui::puzzle_view
