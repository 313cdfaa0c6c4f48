#pragma once

#include "net/nearby/nearby_games.h"
#include "ui/friends/meeting_page.h"

class QLabel;
class QLineEdit;
class QListWidget;

namespace gridfire::ui::friends {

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
    QString describe(const net::nearby::Game& listing) const;
    std::optional<net::nearby::Game> chosen() const;
    void showNearby();
    void join();
    void complain(const QString& complaint);

    QLineEdit* field_;
    QListWidget* list_;
    QLabel* aboutNearby_;
    FriendGames games_;
    net::nearby::Browser browser_;
    std::vector<net::nearby::Game> listed_;
};

} // namespace gridfire::ui::friends
