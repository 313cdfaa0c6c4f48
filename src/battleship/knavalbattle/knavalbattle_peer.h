#pragma once

#include "battleship/knavalbattle/wire.h"
#include "battleship/network/messages.h"
#include "net/invitation.h"
#include "net/limits.h"
#include "net/offer.h"
#include "net/peer.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QTimer>

#include <memory>

namespace gridfire::net::knavalbattle {

inline constexpr QLatin1String kLinkScheme("kbattleship");
inline constexpr quint16 kUsualPort = 54321;

enum class FleetSize { Four, Ten };

/// It has these four rule sets and no other.
battleship::Rules rulesWith(FleetSize fleet, battleship::Contact contact);

/// The offer with turns that alternate and the host firing first. Nothing for a war, or for a board or a
/// fleet that it would silently replace with its own.
std::optional<Offer> adapted(Offer offer);

/// For a message, in English.
inline constexpr const char* kWhatItPlays = "KNavalBattle plays only Battleship on 10x10, with the ships "
                                            "4,3,2,1 or the Russian ten; turns alternate, "
                                            "and the host fires first";

/// "kbattleship://192.168.1.7:54321"
QString invitationTo(const Address& address);
std::optional<Address> parseInvitation(const QString& text);

/// KNavalBattle at the other end. Its protocol has no password, no proof and no way back after a break.
class KNavalBattlePeer : public Peer {
    Q_OBJECT

public:
    /// The offer must be adapted(). The first connection that gives a name takes the seat.
    static Result<std::unique_ptr<Peer>, Failure> host(const Offer& offer, const QString& ownName,
                                                       const Address& listenOn, const Timing& timing = {});
    static std::unique_ptr<Peer> join(const Address& address, const QString& ownName,
                                      const Timing& timing = {});

    KNavalBattlePeer(QString ownName, const Timing& timing);

    storage::Protocol protocol() const override { return storage::Protocol::KNavalBattle; }
    Abilities abilities() const override { return {}; }
    QString invitation() const override;
    void accept() override;
    void close() override;
    void send(const net::Message& message) override;

private:
    enum class Stage { Listening, Dialling, Offered, Seated };

    void use(QTcpSocket* socket);
    void dropSocket();
    void read();
    void write(const Message& message);
    void receive(const Message& message);
    void meet(const Message& message);
    void sendTerms();
    void sit();
    void translate(const Message& message);
    void sendMove(const BattleMessage& move);
    /// What KNavalBattle has no message for, or fails to notice, its player is told by chat.
    void narrate(const QString& news);
    void handleBreak(const Failure& failure);
    void fail(const Failure& failure);

    QString ownName_;
    Address address_;
    Stage stage_ = Stage::Dialling;
    QTcpServer server_;
    QTcpSocket* socket_ = nullptr;
    Reader reader_;
    QElapsedTimer second_;
    int messagesThisSecond_ = 0;
    QTimer nudge_;
    QTimer patience_; ///< Runs until the other side has given its name.
    std::optional<Offer> offer_;
    storage::Remote other_;
    std::vector<Message> early_; ///< What came while the offer was being thought over.
    int shipCount_ = 0;
    battleship::Fleet ownWrecks_;
    int theirWrecks_ = 0;
};

} // namespace gridfire::net::knavalbattle
