#pragma once

#include "control/game_controller.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/page.h"
#include "war/maps/map_file.h"

#include <QTemporaryDir>

namespace gridfire::ui::editor {

/// A game on the map that is being drawn. It displaces no other, and joins no history.
class TrialGame : public QWidget {
    Q_OBJECT

public:
    TrialGame(const storage::MapFile& map, kit::Preferences& preferences);
    ~TrialGame() override { delete page_; }

    kit::Page& page() const { return *page_; }

signals:
    /// `outcome` is a sentence, and empty if the game was left.
    void left(const QString& outcome);

private:
    QTemporaryDir folder_;
    control::GameController controller_{folder_.path()};
    kit::Page* page_ = nullptr;
};

} // namespace gridfire::ui::editor
