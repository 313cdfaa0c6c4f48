#pragma once

#include "ui/kit/widgets/card.h"
#include "ui/shell/game_module.h"

class QLabel;
class QPushButton;
class QStackedLayout;

namespace gridfire::ui::shell {

/// One game on the start page: its rule sets, whom to play, and one button that starts it.
class GameCard : public kit::Card {
    Q_OBJECT

public:
    GameCard(storage::GameKind kind, MainWindow& window);

    void setStandings(const storage::Standings& standings);
    QPushButton& playButton() const { return *play_; }

protected:
    /// Return on any of its choices plays.
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    /// With the remembered rules where they are none of those on show.
    RuleChoice chosenRules() const;
    opponents::Where where() const;
    void showRememberedRules();
    void remember() const;
    void play();
    void change();
    void refresh();

    storage::GameKind kind_;
    MainWindow& window_;
    storage::Standings standings_;
    QWidget* cover_;
    kit::ChoiceRow* rules_;
    bool rulesPicked_ = false;
    QLabel* summary_;
    opponents::LevelPicker* levelPicker_;
    QLabel* headline_; ///< Of a FixedGame, in the picker's place.
    QStackedLayout* middle_;
    QLabel* note_;
    kit::ChoiceRow* where_; ///< In the note's place.
    QPushButton* play_;
    QPushButton* change_;
};

} // namespace gridfire::ui::shell
