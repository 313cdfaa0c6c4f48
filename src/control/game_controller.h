#pragma once

#include "control/computer_driver.h"
#include "control/match.h"
#include "control/seat_view.h"
#include "control/session/session_store.h"
#include "storage/disk/autosave.h"

#include <chrono>
#include <memory>

namespace gridfire::control {

/// Runs one game at a time, of any kind: seats a driver on each side, asks whichever the match awaits, and
/// saves after every move.
class GameController : public QObject {
    Q_OBJECT

public:
    /// `dataFolder` holds the unfinished games and the history.
    explicit GameController(const QString& dataFolder, QObject* parent = nullptr);
    ~GameController() override;

    /// Null when no game is open.
    Match* match() const { return match_; }
    /// The view that belongs on the screen: that of the person who was asked last. Null when no game is open.
    SeatView* view() const { return match_ != nullptr ? &match_->viewOf(onScreen_) : nullptr; }

    /// Null unless the open game is played over a network.
    Session* session() const { return session_.get(); }

    /// Plays a new or an opened game. The unfinished one of its kind goes to the history. A network game must
    /// pass storage::canResume(), and its link is opened again.
    void start(const storage::Record& record);
    /// The same for the game of a session that is ready. It is saved here, unless it has a saver.
    void start(Session::Handle session);
    /// Whether start() would displace a game that is under way.
    bool wouldCutShort(const storage::Record& record);
    /// Goes on with the unfinished game of a kind, or the latest of any. False if there is none.
    bool resume(std::optional<storage::GameKind> kind = std::nullopt);
    /// Leaves the game, to be resumed later.
    void close();

    /// The least time that a move stays on show before the computer's next.
    void setBeat(std::chrono::milliseconds beat);
    /// Whether the computer may study the person's finished games, from the next game on.
    void setLearning(bool learning) { learning_ = learning; }

    /// For network games that this controller resumes.
    void setTiming(const net::Timing& timing) { timing_ = timing; }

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
    Driver* makeDriver(Seat seat);
    void begin(const storage::Record& record);
    void connectTo(Session::Handle session);
    void reconnectTo(const storage::Record& record);
    void adopt(std::unique_ptr<Match> match);
    void advance();

    QString dataFolder_;
    storage::Autosave autosave_;
    SessionStore sessions_{autosave_, dataFolder_};
    Caches caches_;
    Pace pace_;
    net::Timing timing_;
    bool learning_ = true;
    Match* match_ = nullptr;
    PerSeat<Driver*> drivers_; ///< Children of the match.
    Session::Handle session_;
    Seat onScreen_ = Seat::First;
};

} // namespace gridfire::control
