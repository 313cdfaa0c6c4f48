#pragma once

#include "storage/statistics/standings.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/card.h"

#include <optional>

class QLabel;
class QPushButton;

namespace gridfire::ui::opponents {
class Ladder;
} // namespace gridfire::ui::opponents

namespace gridfire::ui::shell {

/// One game on the start page: whom to play, and one button that plays them. While the opponent of an
/// unfinished game is the one chosen, that button continues it.
class GameCard : public kit::Card {
    Q_OBJECT

public:
    GameCard(storage::GameKind kind, kit::Preferences& preferences,
             std::optional<storage::GameSummary> unfinished);

    void setStandings(const storage::Standings& standings);
    QPushButton& playButton() const { return *play_; }

signals:
    void playRequested(gridfire::storage::GameKind kind);
    void resumeRequested(gridfire::storage::GameKind kind);
    void newGameRequested(gridfire::storage::GameKind kind);
    void campaignRequested();
    void firstMissionRequested();

protected:
    /// Return on an opponent plays it.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void addCampaign(QWidget& cover);
    bool continuing() const;
    void refresh();

    storage::GameKind kind_;
    kit::Preferences& preferences_;
    std::optional<storage::GameSummary> unfinished_;
    opponents::Ladder* ladder_;
    QLabel* opponent_;
    QLabel* record_;
    QPushButton* play_;
    QLabel* rules_;
    QPushButton* change_;
    QPushButton* offer_ = nullptr; ///< Of the first mission, to whoever has yet to play State of War.
};

} // namespace gridfire::ui::shell
