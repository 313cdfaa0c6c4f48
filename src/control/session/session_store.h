#pragma once

#include "control/session/session.h"
#include "storage/disk/autosave.h"

namespace gridfire::control {

/// Keeps a window's network games on disk. It also sees to those that were closed before the friend could be
/// told: each waits in a file of its own, and its session runs unseen until the friend has been reached.
class SessionStore : public QObject {
    Q_OBJECT

public:
    SessionStore(storage::Autosave& autosave, const QString& dataFolder);

    /// Has the session's games saved from the moment that either side can count on them.
    void watch(Session& session);
    /// Puts a session away, once all that is saved has gone out.
    void release(Session::Handle session);

    /// Tries again to reach the friends whom an earlier launch could not tell.
    void resumeLeaving(const net::Timing& timing);
    /// Stops listening there for such a friend, until the next launch.
    void freePort(quint16 port);

signals:
    /// Each save so far is on disk, or has failed.
    void settled();

private:
    void watchLeaving(Session& session);

    storage::Autosave& autosave_;
    QString folder_;
    std::vector<Session::Handle> leaving_;
};

} // namespace gridfire::control
