#pragma once

#include "ui/friends/plans.h"

#include <QWidget>

class QLineEdit;

namespace gridfire::ui::friends {

class NearbyList;

/// What was typed, kept so that a slip can be mended after a failed try.
struct JoinEntries {
    QString place; ///< An invitation or an address.
    QString code;
};

/// Takes an invitation, or else an address or a nearby game and its code.
class JoinForm : public QWidget {
    Q_OBJECT

public:
    JoinForm(FriendGames games, JoinEntries& entries);

    /// On the field that most likely needs mending.
    void focusEntry();

signals:
    void joinRequested(const gridfire::ui::friends::JoinPlan& plan);
    void refused(const QString& reason);

private:
    void takeNearbyGame();
    void join();

    FriendGames games_;
    QLineEdit* place_;
    QLineEdit* code_;
    NearbyList* nearby_;
};

} // namespace gridfire::ui::friends
