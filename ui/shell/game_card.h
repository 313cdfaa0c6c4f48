#pragma once

#include "storage/statistics/standings.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/card.h"

#include <functional>
#include <optional>

class QLabel;
class QPushButton;

namespace gridfire::ui::opponents {
class LevelPicker;
} // namespace gridfire::ui::opponents

namespace gridfire::ui::shell {

class MainWindow;

/// One game on the start page: whom to play, and one button that plays them. While the opponent of an
/// unfinished game is the one chosen, that button continues it.
class GameCard : public kit::Card {
    Q_OBJECT

public:
    GameCard(storage::GameKind kind, MainWindow& window, std::optional<storage::GameSummary> unfinished);

    void setStandings(const storage::Standings& standings);
    QPushButton& playButton() const { return *play_; }

signals:
    void playRequested(gridfire::storage::GameKind kind);
    void resumeRequested(gridfire::storage::GameKind kind);
    void newGameRequested(gridfire::storage::GameKind kind);

protected:
    /// Return on an opponent plays it.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut(MainWindow& window);
    bool continuing() const;
    void refresh();

    storage::GameKind kind_;
    kit::Preferences& preferences_;
    std::optional<storage::GameSummary> unfinished_;
    opponents::LevelPicker* levelPicker_;
    QLabel* opponent_;
    QLabel* record_;
    QPushButton* play_;
    QLabel* rules_;
    QPushButton* change_;
    std::function<void(const storage::Standings&)> updateCover_;
};

} // namespace gridfire::ui::shell
