#pragma once

#include "control/game_controller.h"
#include "net/nearby/nearby_games.h"
#include "ui/friends/meeting_page.h"

#include <QPointer>

namespace gridfire::ui::friends {

/// Leads from an invitation to a game that the controller has started. Until then the session is its own.
class Lobby : public QObject {
    Q_OBJECT

public:
    Lobby(kit::Preferences& preferences, control::GameController& controller);

    void host(const HostPlan& plan);
    void join(const JoinPlan& plan);
    void join(const net::LetterInvitation& invitation);

    /// Cancels an invitation, or declines an offer.
    void leave();

    bool waiting() const { return session_ != nullptr; }
    /// Empty unless it is hosting.
    QString invitation() const;
    const std::optional<net::Failure>& failure() const { return failure_; }

    /// For the stage that it is at.
    kit::Page* makePage();
    /// For the controller's game, while that is played by letters and has yet to begin.
    kit::Page* makeLetterPage() const;

signals:
    void stageChanged();
    void textEntered(const QString& text);
    /// The other side has done something that the player is waiting for.
    void attentionWanted();

private:
    void adopt(Result<control::Session::Handle, net::Failure> session);
    void fail(const net::Failure& failure);
    QString guestName() const;
    MeetingPage* makeGuestPage();

    kit::Preferences& preferences_;
    control::GameController& controller_;
    control::Session::Handle session_;
    std::optional<net::Offer> offer_; ///< This side's, or the one that has come.
    QPointer<kit::Page> connecting_;  ///< The page that waits for the offer, while it is on show.
    HostPlan hostPlan_;
    std::optional<JoinPlan> joinPlan_; ///< Kept after a failure, so that a slip can be mended.
    std::optional<net::Failure> failure_;
    std::optional<net::nearby::Advertisement> advertisement_;
};

} // namespace gridfire::ui::friends
