#pragma once

#include "ui/friends/chat_box.h"

#include <QStatusBar>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace gridfire::ui::friends {

/// What the bar says of the link.
struct LinkNews {
    enum class Tone { Good, Waiting, Bad };

    QString text;
    Tone tone = Tone::Good;
    bool offersNewAddress = false;
    bool offersAbandoning = false;
    bool offersHome = false;
    bool offersGoingOn = false;
    bool lengthy = false; ///< It needs the room, though it offers nothing.

    friend bool operator==(const LinkNews&, const LinkNews&) = default;
};

/// Lies under whichever page is on show during a network game: the state of the link, and the chat.
class LinkBar : public QStatusBar {
    Q_OBJECT

public:
    LinkBar(int longestChatLine, QWidget& window);

    void present(const LinkNews& news);
    ChatBox& chat() const { return *chat_; }

signals:
    void newAddressRequested();
    void abandonRequested();
    void homeRequested();
    void goOnRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LinkNews news_;
    QBoxLayout* row_ = nullptr;
    QLabel* lamp_;
    QLabel* state_;
    QPushButton* newAddress_;
    QPushButton* goOn_;
    QPushButton* abandon_;
    QPushButton* home_;
    ChatBox* chat_;
    kit::Announcer* announcer_;
};

} // namespace gridfire::ui::friends
