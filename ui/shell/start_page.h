#pragma once

#include "ui/kit/widgets/page.h"

namespace gridfire::ui::shell {

class GameCard;
class MainWindow;

/// The first screen: the games that wait, beside a card for each kind of game.
class StartPage : public kit::Page {
    Q_OBJECT

public:
    /// The records against each level come from the history, once the page is on show.
    explicit StartPage(MainWindow& window);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    MainWindow& window_;
    std::vector<GameCard*> cards_;
    bool painted_ = false;
};

} // namespace gridfire::ui::shell
