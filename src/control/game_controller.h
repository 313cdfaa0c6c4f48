#pragma once

#include "control/computer_driver.h"
#include "control/match.h"
#include "control/seat_view.h"
#include "control/session/session_store.h"

namespace gridfire::control {

/// Runs the game on show, of any kind: asks whichever seat the match awaits, and
/// saves after every move. Network games go on in sessions() when they are not on show.
class GameController : public QObject {
    Q_OBJECT

public:
    /// `dataFolder` holds the unfinished games and the history.
    explicit GameController(const QString& dataFolder, QObject* parent = nullptr);

    /// Null when no game is open.
    Match* match() const { return match_; }
    /// The view that belongs on the screen: that of the person who was asked last. Null when no game is open.
    SeatView* view() const { return match_ != nullptr ? &match_->viewOf(onScreen_) : nullptr; }

    /// Null unless the open game is played over a network.
    Session* session() const { return session_; }

    /// Plays a new or an opened game; see Autosave::displacedBy(). A network game must pass
    /// storage::canResume(), and its link is opened again.
    void start(const storage::Record& record);
    /// The same for the game of a session that is ready. It is saved here, unless it has a saver.
    void start(Session::Handle session) { show(sessions_.keep(std::move(session))); }
    /// Whether start() would displace a game that is under way.
    bool wouldCutShort(const storage::Record& record) const;
    /// Goes on with that unfinished game. False if it is gone, or another window holds it.
    bool resume(const storage::GameKey& key);
    /// The same for the one with the latest move.
    bool resumeLatest();
    /// Leaves the game, to be resumed later.
    void close() { adopt(nullptr, nullptr); }
    /// Moves an unfinished game to the history with no result. A friend is told.
    void abandon(const storage::GameKey& key);

    /// The least time that a move stays on show before the computer's next.
    void setBeat(std::chrono::milliseconds beat);
    /// Whether the computer may study the person's finished games, from the next game on.
    void setLearning(bool learning) { learning_ = learning; }

    bool computerThinking() const;
    SessionStore& sessions() { return sessions_; }
    storage::Autosave& autosave() { return autosave_; }
    Caches& caches() { return caches_; }
    const QString& dataFolder() const { return dataFolder_; }

signals:
    /// The old match outlives any page of it on which deleteLater() is called in answer to this.
    void matchChanged();
    /// In the same match, view() is now the other person's.
    void viewChanged();

private:
    void play(const storage::Record& record);
    void show(Session& session) { adopt(&sessions_.matchOf(session), &session); }
    void adopt(Match* match, Session* session);
    void leave(Match& match, Session* session);
    void advance();

    QString dataFolder_;
    storage::Autosave autosave_;
    SessionStore sessions_{autosave_, dataFolder_};
    Caches caches_;
    Pace pace_;
    bool learning_ = true;
    Match* match_ = nullptr;
    PerSeat<ComputerDriver*> computers_; ///< Children of the match. Null where none moves.
    Session* session_ = nullptr;         ///< It and its match belong to the store.
    Seat onScreen_ = Seat::First;
};

} // namespace gridfire::control
