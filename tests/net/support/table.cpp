#include "net/support/table.h"

#include "battleship/play/new_game.h"
#include "common/text.h"
#include "war/play/new_game.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace gridfire::test {

using control::Session;

bool eventually(const std::function<bool()>& done, std::chrono::milliseconds limit)
{
    const QDeadlineTimer deadline(limit);
    QTimer wake;
    wake.start(10);
    while (!done() && !deadline.hasExpired()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return done();
}

Side::Side(const net::Timing& timing) : controller(folder.path()), timing_(timing)
{
    controller.sessions().setTiming(timing);
}

void Side::sit(Session::Handle session)
{
    opening_ = std::move(session);
    controller.sessions().watch(*opening_);
    connect(opening_.get(), &Session::offered, this, [this](const net::Offer& offered) {
        offer = offered;
        if (accepting)
            opening_->accept();
    });
    connect(
        opening_.get(), &Session::ready, this, [this] { controller.start(std::move(opening_)); },
        Qt::SingleShotConnection);
}

void Side::quit()
{
    controller.close();
    for (Session* session : controller.sessions().all())
        controller.sessions().release(*session);
}

void Side::host(const net::Offer& offered, const storage::Occupant& own)
{
    sit(*Session::host(offered, own, kLoopback, timing_));
}

void Side::join(const net::Invitation& invitation, const storage::Occupant& own)
{
    sit(*Session::join(invitation, own, timing_));
}

control::BattleshipSeatView& Side::battle() const
{
    return static_cast<control::BattleshipSeatView&>(*controller.view());
}

control::WarSeatView& Side::war() const
{
    return static_cast<control::WarSeatView&>(*controller.view());
}

void Side::place(const char* ships) const
{
    battle().setDraft(battleship::toDraft(battleship::parseFleet(ships).value()));
    battle().confirmFleet();
}

bool Table::seat(const net::Offer& offer, const storage::Occupant& hosting, const storage::Occupant& joining)
{
    host.host(offer, hosting);
    guest.join(host.invitation(), joining);
    return begins();
}

bool Table::begins()
{
    return eventually([this] { return host.playing() && guest.playing(); });
}

bool Table::beginTinyBattle()
{
    return seat(tinyBattle()) && placeTinyFleets();
}

bool Table::placeTinyFleets()
{
    host.place(kHostShips);
    guest.place(kGuestShips);
    return eventually([this] { return !host.battle().placing() && !guest.battle().placing(); });
}

bool Table::closes()
{
    return eventually([this] { return host.closed() && guest.closed(); });
}

net::Offer tinyBattle()
{
    return newOffer(control::BattleshipOptions{.rules = kTinyRules, .starter = control::Starter::You}, false);
}

net::Offer smallWar(control::Starter starter)
{
    return newOffer(control::WarOptions{.starter = starter, .variant = {.mapSide = 8}, .mapSeed = Seed{1}},
                    false);
}

bool fire(const Side& side, const QStringList& cells)
{
    return std::ranges::all_of(cells, [&side](const QString& cell) {
        return eventually([&] { return side.battle().awaited(); }) &&
               !side.battle().fire({parseCell(cell.toStdString()).value()}) &&
               eventually([&] { return side.battle().called().empty(); });
    });
}

bool agree(const storage::Record& one, const storage::Record& other)
{
    const auto verified = [](const storage::Record& record) {
        return isClosed(record) && record.network->fairPlay.finding == storage::Finding::Verified;
    };
    return verified(one) && verified(other) && continues(one, other) && continues(other, one) &&
           control::offerOf(one).starter == control::offerOf(other).starter;
}

std::pair<net::Offer, storage::Computer> assortedGame(int number)
{
    const int turn = number / 2;
    if (number % 2 == 1) {
        const war::RuleSet rules = turn % 2 == 0 ? war::RuleSet::Standard : war::RuleSet::Frontline;
        const war::Variant variant{rules, war::kMapSides[turn / 2 % war::kMapSides.size()],
                                   allExtrasOf(rules)};
        return {newOffer(control::WarOptions{.starter = control::Starter::Toss, .variant = variant}, false),
                {war::Level::Officer}};
    }
    battleship::Rules rules = turn / 4 % 2 == 0 ? battleship::russianRules() : battleship::classicRules();
    rules.turn = battleship::kTurnRuleNames.values()[turn % 4];
    return {newOffer(control::BattleshipOptions{.rules = rules}, false), {battleship::Level::Sailor}};
}

} // namespace gridfire::test
