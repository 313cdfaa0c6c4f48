#pragma once

#include "storage/record/record.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/page.h"

#include <set>

namespace gridfire::ui::app {

/// The first screen: a card for each game.
class StartPage : public kit::Page {
    Q_OBJECT

public:
    StartPage(const kit::Preferences& preferences, const std::set<storage::GameKind>& unfinished);

signals:
    void playRequested(gridfire::storage::GameKind kind);
    void resumeRequested(gridfire::storage::GameKind kind);
    void newGameRequested(gridfire::storage::GameKind kind);
    void openRequested();
    void historyRequested();
    void statisticsRequested();

private:
    QWidget* makeCard(storage::GameKind kind, const kit::Preferences& preferences, bool unfinished);
};

} // namespace gridfire::ui::app
