#pragma once

#include "cli/game_commands.h"
#include "control/game_controller.h"

#include <QEventLoop>
#include <QTimer>

namespace gridfire::cli {

/// Sees a computer level through one network game.
class NetworkSeat : public QObject {
public:
    /// With an empty `file`, nothing is saved.
    NetworkSeat(QString file, const Console& console, Games games);

    /// The network game in the file, if there is a file. Throws a Failure if it holds anything else.
    std::optional<storage::Record> savedGame(Seat own) const;
    /// Prints a host's invitation, plays to the end, and prints the result. Throws a Failure.
    void play(control::Session::Handle handle);
    /// The line of JSON that ends a game.
    void report(const storage::Record& record) const;
    /// Ends play() with that failure.
    void stop(const Failure& failure);

private:
    void printInvitation(const control::Session& session) const;
    void save(control::Session& session, const storage::Record& record);
    void watchLink(const control::Session& session);

    QString file_;
    const Console& console_;
    Games games_;
    QEventLoop loop_;
    QTimer absence_;
    std::optional<Failure> failure_;
    bool unsaved_ = false;
    bool comparing_ = false;
};

} // namespace gridfire::cli
