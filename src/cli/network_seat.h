#pragma once

#include "cli/game_commands.h"
#include "control/game_controller.h"

#include <QEventLoop>

namespace gridfire::cli {

/// Sees a computer level through one network game.
class NetworkSeat : public QObject {
public:
    /// With an empty `file`, nothing is saved.
    NetworkSeat(QString file, const Console& console, Games games);

    /// The network game in the file, if there is a file. Throws a Failure if it holds anything else.
    std::optional<storage::Record> savedGame(std::optional<Seat> own = std::nullopt);
    net::Relays& relays() { return relays_; }
    /// Prints a host's invitation, plays to the end, and prints the result. If letters have to be pasted, it
    /// plays as far as it can, and prints the next one. Throws a Failure.
    void play(control::Session::Handle handle);
    /// The same for a saved game, which may be over.
    void resume(const storage::Record& record);
    /// The line of JSON that ends a game.
    void report(const storage::Record& record) const;
    /// Ends play() with that failure.
    void stop(const Failure& failure);

private:
    void printInvitation(const control::Session& session) const;
    QString keysFile() const { return file_ + ".keys"; }
    bool save(const QString& path, const storage::Record& record);
    void watchLink(const control::Session& session);
    void watchLetters(const control::Session& session, const control::Match* match);

    QString file_;
    const Console& console_;
    Games games_;
    QEventLoop loop_;
    QTimer absence_;
    QTimer lastCopies_; ///< For the other relays to take the last letter, once one has.
    net::Relays relays_;
    std::map<QString, storage::Record> onDisk_;
    std::optional<Failure> failure_;
    bool unsaved_ = false;
    bool comparing_ = false;
};

} // namespace gridfire::cli
