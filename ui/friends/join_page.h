#pragma once

#include "ui/friends/meeting_page.h"

class QLineEdit;

namespace gridfire::ui::friends {

class NearbyList;

/// One field, for whatever a friend has sent or reads out, over the games that are nearby.
class JoinPage : public MeetingPage {
    Q_OBJECT

public:
    /// `failure` is that of the last try, which was made with `entered`.
    JoinPage(const FriendGames& games, const QString& entered, const std::optional<net::Failure>& failure);

signals:
    /// It holds something that can be opened.
    void textEntered(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void join();
    void complain(const QString& complaint);

    QLineEdit* field_;
    NearbyList* nearby_;
};

} // namespace gridfire::ui::friends
