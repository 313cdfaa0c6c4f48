#pragma once

#include <QStatusBar>

class QLabel;
class QPushButton;

namespace gridfire::ui::kit {
class Announcer;
} // namespace gridfire::ui::kit

namespace gridfire::ui::friends {

/// What the bar says of the link.
struct LinkNews {
    enum class Tone { Good, Waiting, Bad };

    QString text;
    Tone tone = Tone::Good;
    bool offersNewAddress = false;
    bool offersAbandoning = false;
    bool offersWithdrawing = false; ///< A request for the next game.
    bool offersHome = false;
    bool offersGoingOn = false;
    bool byLetter = false;
    bool offersCopying = false;
    bool urgesCopying = false; ///< The game waits for it.
    bool offersPasting = false;
    bool routine = false; ///< It changes with each move, so it is not read out.

    friend bool operator==(const LinkNews&, const LinkNews&) = default;
};

/// Lies under whichever page is on show during a network game: the state of the link.
class LinkBar : public QStatusBar {
    Q_OBJECT

public:
    LinkBar();

    void present(const LinkNews& news);

signals:
    void newAddressRequested();
    void abandonRequested();
    void withdrawRequested();
    void homeRequested();
    void goOnRequested();
    void copyRequested();
    void pasteRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LinkNews news_;
    QLabel* lamp_;
    QLabel* state_;
    QPushButton* newAddress_;
    QPushButton* goOn_;
    QPushButton* abandon_;
    QPushButton* withdraw_;
    QPushButton* home_;
    QPushButton* copy_;
    QPushButton* paste_;
    kit::Announcer* announcer_;
};

} // namespace gridfire::ui::friends
