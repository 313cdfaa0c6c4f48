#pragma once

#include "battleship/network/battleship_network.h"
#include "battleship/play/battleship_seat_view.h"
#include "control/game_controller.h"
#include "control/session/offers.h"
#include "war/network/war_network.h"
#include "war/play/war_seat_view.h"

#include <QTemporaryDir>

namespace gridfire::test {

inline const net::Address kLoopback{"127.0.0.1", 0};
inline constexpr net::Timing kBrisk{.firstRedial = std::chrono::milliseconds(5)};

/// Runs the event loop until `done`, and says whether that came in time.
[[nodiscard]] bool eventually(const std::function<bool()>& done,
                              std::chrono::milliseconds limit = std::chrono::seconds(60));

/// One computer in a network game, as a window would run it, with a data folder of its own.
class Side : public QObject {
public:
    explicit Side(const net::Timing& timing = kBrisk);

    /// Accepts any offer, unless `accepting` is off, and starts the game when it is ready.
    void sit(control::Session::Handle session);
    void host(const net::Offer& offer, const storage::Occupant& own);
    void join(const net::Invitation& invitation, const storage::Occupant& own);
    /// Hangs up on every game, as closing the window does.
    void quit();
    void cancel() { opening_.reset(); }

    control::Session& session() const { return opening_ ? *opening_ : *controller.session(); }
    net::Invitation invitation() const { return net::parseInvitation(session().invitation()).value(); }
    const storage::Record& record() const { return *session().record(); }
    bool playing() const { return controller.session() != nullptr; }
    bool closed() const { return playing() && session().closed(); }
    control::BattleshipSeatView& battle() const;
    control::WarSeatView& war() const;
    void place(const char* ships) const;

    QTemporaryDir folder;
    control::GameController controller;
    bool accepting = true;
    std::optional<net::Offer> offer;

private:
    net::Timing timing_;
    control::Session::Handle opening_;
};

struct Table {
    explicit Table(const net::Timing& timing = kBrisk) : host(timing), guest(timing) {}

    /// Each says whether it came about.
    [[nodiscard]] bool seat(const net::Offer& offer,
                            const storage::Occupant& hosting = storage::Person{"Ann"},
                            const storage::Occupant& joining = storage::Person{"Bob"});
    [[nodiscard]] bool begins();
    /// Two people under kTinyRules, with kHostShips and kGuestShips, and the host to fire.
    [[nodiscard]] bool beginTinyBattle();
    [[nodiscard]] bool placeTinyFleets();
    [[nodiscard]] bool closes();

    Side host;
    Side guest;
};

inline const battleship::Rules kTinyRules{{5, 5}, {2, 1}, battleship::Contact::Apart};
inline constexpr const char* kHostShips = "A1h2 E5h1";
inline constexpr const char* kGuestShips = "C3v2 A5h1";
net::Offer tinyBattle();
net::Offer smallWar(control::Starter starter = control::Starter::You);

/// Fires at each cell in turn, waiting for the turn before and for the answer after.
[[nodiscard]] bool fire(const Side& side, const QStringList& cells);

/// Whether the two records tell of the same finished game, and each side has verified the other.
bool agree(const storage::Record& one, const storage::Record& other);

/// A quick game of either kind, under rules that vary with the number, and a cheap level to play it.
std::pair<net::Offer, storage::Computer> assortedGame(int number);

} // namespace gridfire::test
