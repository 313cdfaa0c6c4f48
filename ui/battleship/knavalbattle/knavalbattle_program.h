#pragma once

#include "ui/friends/friend_game.h"

#include <QCoreApplication>

namespace gridfire::ui::battleship_view {

class KNavalBattleProgram : public friends::OtherProgram {
    Q_DECLARE_TR_FUNCTIONS(KNavalBattleProgram)

public:
    QString name() const override { return "KNavalBattle"; }
    QString scheme() const override;
    quint16 usualPort() const override;
    QString caveat() const override;
    net::Offer adapted(const net::Offer& offer) const override;
    void askForOffer(kit::Preferences& preferences, QWidget* parent,
                     const std::function<void(const net::Offer&)>& chosen) const override;
    Result<std::unique_ptr<net::Peer>, net::Failure> host(const net::Offer& offer, const QString& ownName,
                                                          const net::Address& listenOn) const override;
    std::unique_ptr<net::Peer> join(const net::Address& address, const QString& ownName) const override;
};

} // namespace gridfire::ui::battleship_view
