#pragma once

#include "storage/statistics/summary.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/page.h"

#include <map>

namespace gridfire::ui::shell {

/// The first screen: a card for each game.
class StartPage : public kit::Page {
    Q_OBJECT

public:
    /// The records against each level come from the history in `dataFolder`, once the page is on show.
    StartPage(kit::Preferences& preferences, const std::map<storage::GameKind, storage::Record>& unfinished,
              QString dataFolder);

signals:
    void playRequested(gridfire::storage::GameKind kind);
    void resumeRequested(gridfire::storage::GameKind kind);
    void newGameRequested(gridfire::storage::GameKind kind);
    void campaignRequested();
    void firstMissionRequested();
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
