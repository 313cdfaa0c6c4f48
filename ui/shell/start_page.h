#pragma once

#include "storage/statistics/summary.h"
#include "ui/kit/widgets/page.h"

namespace gridfire::ui::shell {

class MainWindow;

/// The first screen: a card for each game.
class StartPage : public kit::Page {
    Q_OBJECT

public:
    /// The records against each level come from the history, once the page is on show.
    explicit StartPage(MainWindow& window);

signals:
    void playRequested(gridfire::storage::GameKind kind);
    void resumeRequested(gridfire::storage::GameKind kind);
    void newGameRequested(gridfire::storage::GameKind kind);

    void friendsRequested();
    void openRequested();
    void historyRequested();
    void statisticsRequested();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* makeHeader();

    QString dataFolder_;
    bool painted_ = false;
};

} // namespace gridfire::ui::shell
