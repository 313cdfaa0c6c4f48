#pragma once

#include "storage/record.h"
#include "ui/kit/page.h"
#include "ui/kit/preferences.h"

#include <set>

namespace gridfire::ui {

/// The first screen: a card for each game.
class StartPage : public Page {
    Q_OBJECT

public:
    StartPage(const Preferences& preferences, const std::set<storage::GameKind>& unfinished);

signals:
    void playRequested(gridfire::storage::GameKind kind);
    void resumeRequested(gridfire::storage::GameKind kind);
    void newGameRequested(gridfire::storage::GameKind kind);
    void openRequested();
    void historyRequested();
    void statisticsRequested();

private:
    QWidget* makeCard(storage::GameKind kind, const Preferences& preferences, bool unfinished);
};

} // namespace gridfire::ui
