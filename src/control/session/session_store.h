#pragma once

#include "control/session/session.h"
#include "net/relays/relays.h"
#include "storage/disk/autosave.h"

namespace gridfire::control {

/// Holds a window's network games, whatever carries them and whichever is on show. Each has a match, so a
/// friend's move is checked, saved and answered while nobody looks.
///
/// It also sees to games that were closed before the friend could be told: each waits in a file of its own,
/// and its session runs until the friend has been reached. A closed game by letters waits there too, and is
/// held like an open one, since a repeat or a request for a rematch may still come.
class SessionStore : public QObject {
    Q_OBJECT

public:
    SessionStore(storage::Autosave& autosave, const QString& dataFolder);
    /// Sends what has been saved, and hangs up.
    ~SessionStore() override;

    /// For the games that it resumes.
    void setTiming(const net::Timing& timing) { timing_ = timing; }
    net::Relays& relays() { return relays_; }

    /// Has the session's games saved from the moment that either side can count on them.
    void watch(Session& session);
    /// Takes over a session that has a record. It is saved here, unless it has a saver.
    Session& keep(Session::Handle handle);
    /// The same for a record that passes storage::canResume().
    Session& reopen(const storage::Record& record);
    /// The game's session, resumed from disk if need be. Null if another window holds it.
    Session* open(const storage::GameKey& key);
    /// Resumes each network game that no window holds, once it has been read.
    void openAll();
    /// Hangs up, once all that is saved has gone out. Any window may then resume the game. A closed game
    /// that may still send or get a letter stays.
    void release(Session& session);

    std::vector<Session*> all() const;
    Session* find(const storage::GameKey& key) const;
    Match& matchOf(const Session& session) const;

    /// Tries again to reach the friends whom an earlier launch could not tell. Only the first call does.
    void resumeLeaving();
    /// Stops listening there for such a friend, until the next launch.
    void stopLeaving(quint16 port);

signals:
    void opened(gridfire::control::Session* session);
    /// It has no match, and only tells the friend of a game that an earlier launch closed.
    void leavingResumed(gridfire::control::Session* session);
    void released(gridfire::control::Session* session);
    /// For a rematch, or a game that has been corrected. The old match is deleted later.
    void matchReplaced(gridfire::control::Session* session);
    /// A session has come, gone or changed.
    void changed();
    /// Each save so far is on disk, or has failed.
    void settled();

private:
    struct Kept {
        Session::Handle session;
        Match* match = nullptr;
    };

    void seat(Session& session);
    void watchLeaving(Session& session);

    storage::Autosave& autosave_;
    QString folder_;
    net::Timing timing_;
    net::Relays relays_;
    bool leavingResumed_ = false;
    std::map<const Session*, Kept> kept_;
    std::vector<Session::Handle> leaving_;
};

} // namespace gridfire::control
