#pragma once

#include "ui/friends/join_form.h"
#include "ui/kit/widgets/page.h"

class QLabel;

namespace gridfire::ui::kit {
class Announcer;
} // namespace gridfire::ui::kit

namespace gridfire::ui::friends {

/// Host a game, or join one.
class FriendsPage : public kit::Page {
    Q_OBJECT

public:
    /// `entries` must outlive the page. `complaint` says why the last try failed.
    FriendsPage(const FriendGames& games, kit::Preferences& preferences, JoinEntries& entries,
                const QString& complaint);

signals:
    void hostRequested(gridfire::storage::GameKind kind);
    void otherProgramRequested(const gridfire::ui::friends::OtherProgram* program);
    void joinRequested(const gridfire::ui::friends::JoinPlan& plan);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    QLayout* makeHeader(kit::Preferences& preferences);
    QWidget* makeHostCard(const FriendGames& games);
    void complain(const QString& complaint);

    JoinForm* form_;
    QLabel* complaint_;
    kit::Announcer* announcer_;
};

} // namespace gridfire::ui::friends
