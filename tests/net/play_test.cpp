#include "battleship/play/new_game.h"
#include "battleship/record/summary.h"
#include "net/support/table.h"
#include "record/codec.h"
#include "record/record.h"
#include "storage/disk/files.h"
#include "storage/disk/history.h"
#include "support/suite.h"
#include "war/record/body.h"
#include "war/record/body_json.h"

#include <QSignalSpy>
#include <QTcpServer>

namespace gridfire::test {

class NetworkPlayTest : public QObject {
    Q_OBJECT

    static storage::Standings standingsOf(Side& side)
    {
        side.controller.autosave().flush();
        return storage::History(side.folder.path()).standings();
    }

    static const std::vector<war::Move>& movesOf(const Side& side)
    {
        return side.record().body.as<storage::WarBody>().moves;
    }

    static war::Move someBuild(const Side& side)
    {
        const war::Layout& layout = side.record().body.as<storage::WarBody>().setup.map.layout;
        return war::Build{war::UnitType::Soldier, layout.buildOrder(side.war().seat())[0]};
    }

private slots:
    void everyKindOfGameIsPlayedOut()
    {
        for (const int number : {0, 1, 2, 3, 12, 14}) {
            Table table;
            const auto [offer, level] = assortedGame(number);
            QVERIFY(table.seat(offer, level, level));
            QVERIFY(table.closes());
            QVERIFY2(agree(table.host.record(), table.guest.record()), qPrintable(QString::number(number)));
            QVERIFY(*storage::decode(encode(table.guest.record())) == table.guest.record());
        }
    }

    void theGuestSeesTheOfferAndMayDecline()
    {
        Table table;
        net::Offer offer = smallWar();
        offer.assistance = true;
        table.host.host(offer, storage::Person{"Ann"});
        const QSignalSpy declined(&table.host.session(), &control::Session::declined);
        table.guest.accepting = false;
        table.guest.join(table.host.invitation(), storage::Person{"Cy"});
        QVERIFY(eventually([&] { return table.guest.offer.has_value(); }));
        offer.host = {"Ann"};
        QVERIFY(table.guest.offer == offer);
        table.guest.cancel();
        QVERIFY(eventually([&] { return declined.size() == 1; }));
        QCOMPARE(declined[0][0].toString(), "Cy");

        table.guest.accepting = true;
        table.guest.join(table.host.invitation(), storage::Person{"Bob"});
        QVERIFY(table.begins());
        QCOMPARE(table.host.session().friendName(), "Bob");
        QCOMPARE(table.guest.controller.view()->seat(), net::kGuestSeat);
        QVERIFY(table.guest.controller.view()->assistanceAllowed());
    }

    void rulesThatCannotBePlayedAreTurnedDown()
    {
        const net::Offer crowded =
            newOffer(control::BattleshipOptions{.rules = {{5, 5}, {5, 5, 5, 5}}}, false);
        net::Offer loaded = smallWar();
        war::Setup setup = control::warStartOf(loaded).setup;
        setup.rules.secondTurnBonus = 4000;
        loaded.rules = storage::writeWarSetup(setup);
        for (const net::Offer& offer : {crowded, loaded}) {
            Table table;
            table.host.host(offer, storage::Person{});
            table.guest.join(table.host.invitation(), storage::Person{});
            QVERIFY(eventually([&] { return table.guest.session().failure().has_value(); }));
            QCOMPARE(table.guest.session().failure()->cause, net::Cause::UnplayableRules);
        }
    }

    void aShotWaitsForItsAnswerAndASealedFleetStays()
    {
        Table table;
        QVERIFY(table.seat(tinyBattle()));
        control::BattleshipSeatView& view = table.host.battle();
        QVERIFY(!view.assistanceAllowed());
        table.host.place(kHostShips);
        view.setDraft(battleship::Draft(2));
        QCOMPARE(battleship::toText(view.draft()), kHostShips);
        QVERIFY(table.placeTinyFleets());
        QVERIFY(!view.fire({{2, 2}}));
        QVERIFY(!view.awaited() && view.observation().events.empty());
        QCOMPARE(view.fire({{2, 3}}), battleship::Refusal::NotYourTurn);
        QVERIFY(*storage::decode(encode(table.host.record())) == table.host.record());
        QVERIFY(eventually([&] { return view.awaited(); }));
        QCOMPARE(view.observation().enemyWaters.hitCount(), 1);
        QVERIFY(*storage::decode(encode(table.host.record())) == table.host.record());
        QVERIFY(!mayPlayOnFrom(table.host.record()));
    }

    // As a computer's is, if it has been waiting for the disk.
    void aShotFiredWhileTheSessionUpdatesIsSent()
    {
        Table table;
        QVERIFY(table.beginTinyBattle());
        control::Session& session = table.host.session();
        const auto settled = [](Side& side) {
            return !side.controller.autosave().busy() &&
                   side.record().network->link->messages.unacknowledged.empty();
        };
        QVERIFY(eventually([&] { return settled(table.host) && settled(table.guest); }));
        session.say("Its acknowledgement is the last thing to arrive.");
        connect(
            &table.host.controller.sessions().matchOf(session), &control::Match::changed, this,
            [&] {
                QVERIFY(!table.host.battle().fire({{2, 2}}));
            },
            Qt::SingleShotConnection);
        QVERIFY(eventually([&] { return table.guest.record().moveCount() == 1; }));
    }

    void rematchesKeepAScoreForTheFriend()
    {
        Table table;
        QVERIFY(table.beginTinyBattle());
        QVERIFY(!table.host.session().canRematch());
        const QSignalSpy shown(&table.guest.battle(), &control::BattleshipSeatView::enemyFleetShown);
        QVERIFY(fire(table.host, {"C3", "C4", "A5"}) && table.closes());
        QCOMPARE(shown.size(), 1);
        QCOMPARE(table.guest.battle().enemyFleet(), battleship::parseFleet(kHostShips));
        QVERIFY(mayPlayOnFrom(table.guest.record()) &&
                isComputer(playOnFrom(table.guest.record(), 1).seats.first));

        for (const bool guestStarts : {true, false}) {
            table.guest.session().askRematch();
            QVERIFY(eventually([&] { return table.host.session().friendsRequest().has_value(); }));
            table.host.session().askRematch();
            QVERIFY(
                eventually([&] { return table.host.battle().placing() && table.guest.battle().placing(); }));
            QVERIFY(table.placeTinyFleets());
            QCOMPARE(table.guest.battle().awaited(), guestStarts);
            QVERIFY(guestStarts ? fire(table.guest, {"A1", "B1", "E5"})
                                : fire(table.host, {"C3", "C4", "A5"}));
            QVERIFY(table.closes() && agree(table.host.record(), table.guest.record()));
        }
        const storage::Standings standings = standingsOf(table.host);
        const auto kind = storage::kBattleship;
        QCOMPARE(standings.score(kind, storage::Friend{"BOB"}), (storage::Score{2, 1}));
        QCOMPARE(standings.score(kind, storage::Friend{"Cy"}).total(), 0);
        QCOMPARE(standings.friends(kind), std::vector{storage::Friend{"Bob"}});
        QVERIFY(standings.streak(kind) == 0 && !standings.personalBest(storage::rulesetOf(kTinyRules)));
        QCOMPARE(standingsOf(table.guest).series(), (storage::Score{1, 2}));
    }

    void chatIsOnePlainLineAndGoesOnAfterTheGame()
    {
        Table table;
        QVERIFY(table.seat(smallWar(), storage::Person{"<b>Ann</b>\n\x1b[2J"}));
        QCOMPARE(table.guest.session().friendName(), "<b>Ann</b> [2J");
        table.host.session().say("<i>hi</i>\n\x1b[31m\u202e");
        table.host.war().surrender();
        QVERIFY(table.closes());
        table.host.session().say(QString(2000, 'x'));
        const auto& chat = table.guest.session().chat();
        QVERIFY(eventually([&] { return chat.size() == 5; }));
        QCOMPARE(chat[0].text, "<i>hi</i> ?[31m?");
        QCOMPARE(chat[1].text.size(), net::kMaxChatLength);
        QCOMPARE(standingsOf(table.guest).score(storage::kWar, storage::Friend{"<b>Ann</b> [2J"}).total(), 1);
    }

    void aSurrenderThatCrossesAShotLeavesTheRecordsAlike()
    {
        for (const bool byTheGunner : {true, false}) {
            Table table;
            QVERIFY(table.beginTinyBattle());
            QVERIFY(!table.host.battle().fire({{2, 2}}));
            (byTheGunner ? table.host : table.guest).battle().surrender();
            QVERIFY(table.closes() && agree(table.host.record(), table.guest.record()));
            QCOMPARE(table.host.record().moveCount(), 1);
        }
    }

    void aSurrenderThatCrossesOrdersLeavesTheRecordsAlike()
    {
        Table table;
        QVERIFY(table.seat(smallWar()));
        QVERIFY(eventually([&] { return table.host.war().awaited() && movesOf(table.guest).size() == 1; }));
        QVERIFY(!table.host.war().give(someBuild(table.host)) && !table.host.war().give(war::EndTurn{}));
        table.guest.war().surrender();
        QVERIFY(table.closes() && agree(table.host.record(), table.guest.record()));
        QCOMPARE(table.host.record().moveCount(), 2);
    }

    void anOrderThatCanBeUndoneIsNotSent()
    {
        Table table;
        QVERIFY(table.seat(smallWar()));
        control::WarSeatView& view = table.host.war();
        QVERIFY(eventually([&] { return view.awaited(); }));
        QVERIFY(!view.give(war::Upgrade{}) && view.canUndo());
        table.host.session().say("sent after it");
        QVERIFY(eventually([&] { return !table.guest.session().chat().empty(); }));
        QCOMPARE(movesOf(table.guest).size(), 1U);
        view.undo();
        QVERIFY(!view.give(war::EndTurn{}));
        QVERIFY(eventually([&] { return table.guest.war().awaited(); }));
        QVERIFY(movesOf(table.guest) == movesOf(table.host) && movesOf(table.guest).size() == 2);
    }

    void bothMayQuitAndGoOnElsewhere()
    {
        Table table;
        QVERIFY(table.beginTinyBattle() && fire(table.host, {"C3"}));
        table.guest.quit();
        QVERIFY(eventually([&] { return table.host.session().linkState() == net::LinkState::Interrupted; }));
        QVERIFY(!table.host.battle().fire({{2, 3}}));
        const quint16 port = table.host.session().address().port;
        table.host.quit();

        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, port));
        QVERIFY(table.host.controller.resumeLatest() && table.guest.controller.resumeLatest());
        QVERIFY(eventually([&] { return table.host.session().failure().has_value(); }));
        QCOMPARE(table.host.session().failure()->cause, net::Cause::PortTaken);
        table.host.session().reconnect(kLoopback);
        table.guest.session().reconnect(table.host.session().address());
        QVERIFY(fire(table.host, {"A5"}) && table.closes());
        QVERIFY(agree(table.host.record(), table.guest.record()));
        QCOMPARE(table.guest.record().moveCount(), 3);
    }

    void anEndingWaitsForAFriendWhoIsAway_data()
    {
        QTest::addColumn<bool>("noticed");
        QTest::newRow("known to be away") << true;
        QTest::newRow("the link still looks alive") << false;
    }

    void anEndingWaitsForAFriendWhoIsAway()
    {
        QFETCH(bool, noticed);
        Table table({.firstRedial = kBrisk.firstRedial, .reveal = std::chrono::milliseconds(1000)});
        QVERIFY(table.beginTinyBattle());
        table.guest.quit();
        QVERIFY(!noticed ||
                eventually([&] { return table.host.session().linkState() == net::LinkState::Interrupted; }));
        table.host.battle().surrender();
        QVERIFY(!eventually([&] { return table.host.closed(); }, std::chrono::milliseconds(1200)));
        table.host.quit();
        QVERIFY(table.host.controller.resumeLatest() && table.guest.controller.resumeLatest());
        QVERIFY(table.closes() && isOver(table.guest.record()));
    }

    void anEndingThatBothKnowClosesWithoutItsLastAcknowledgement_data()
    {
        QTest::addColumn<bool>("isWar");
        QTest::newRow("battleship") << false;
        QTest::newRow("war") << true;
    }

    void anEndingThatBothKnowClosesWithoutItsLastAcknowledgement()
    {
        QFETCH(const bool, isWar);
        std::optional<storage::Record> unacknowledged;
        Table table({.firstRedial = kBrisk.firstRedial, .reveal = std::chrono::milliseconds(1000)});
        QVERIFY(isWar ? table.seat(smallWar()) : table.beginTinyBattle());
        table.host.session().saveWith([&](const storage::Record& record) {
            if (record.network->fairPlay.finding != storage::Finding::Pending && !unacknowledged)
                unacknowledged = record;
            table.host.session().saved();
        });
        table.guest.controller.view()->surrender();
        QVERIFY(table.closes());
        table.host.session().saveWith(nullptr);
        table.guest.quit();
        table.host.quit();

        QVERIFY(unacknowledged && !unacknowledged->network->link.value().messages.unacknowledged.empty());
        table.host.controller.start(*unacknowledged);
        QVERIFY(eventually([&] { return table.host.closed(); }));
        QCOMPARE(table.host.session().fairPlay().finding, storage::Finding::Verified);
    }

    void aGameThatWasWoundBackIsNoticed()
    {
        Table table;
        QVERIFY(table.beginTinyBattle() && fire(table.host, {"E1"}));
        const storage::Record earlier = table.guest.record();
        QVERIFY(fire(table.guest, {"E1"}) && fire(table.host, {"E2"}));
        table.guest.controller.start(earlier);
        QVERIFY(eventually([&] { return table.guest.session().canGoOn(); }));
        QVERIFY(table.guest.session().hasOlderSave() && !table.guest.battle().awaited());
        QCOMPARE(table.host.record().moveCount(), 3);
    }

    void anAbandonedGameGoesToBothHistories()
    {
        Table table;
        QVERIFY(table.beginTinyBattle() && fire(table.host, {"E1"}) && fire(table.guest, {"A1"}));
        table.guest.session().abandon();
        QVERIFY(table.closes() && eventually([&] { return table.host.session().failure().has_value(); }));
        QCOMPARE(table.host.session().failure()->cause, net::Cause::Abandoned);
        QVERIFY(!table.guest.battle().awaited());
        QCOMPARE(standingsOf(table.host).score(storage::kBattleship, storage::Friend{"Bob"}).left, 1);
        QVERIFY(!table.host.controller.resumeLatest() && !table.guest.controller.resumeLatest());
    }
};

GRIDFIRE_SUITE(NetworkPlayTest)

} // namespace gridfire::test

#include "play_test.moc"
