#include "net/support/table.h"
#include "storage/disk/files.h"
#include "storage/disk/history.h"
#include "support/blocked_folder.h"
#include "support/suite.h"
#include "war/play/delegate.h"

#include <QDir>

namespace gridfire::test {

/// No accident wrongs either friend.
class TrustTest : public QObject {
    Q_OBJECT

    using Stage = storage::Stage;

    static bool reach(Table& table, Stage stage)
    {
        return eventually(
            [&] { return table.host.session().stage() == stage && table.guest.session().stage() == stage; });
    }

    static bool bothGoOn(Table& table)
    {
        if (!eventually([&] { return table.host.session().canGoOn() && table.guest.session().canGoOn(); }))
            return false;
        table.host.session().goOn();
        table.guest.session().goOn();
        return reach(table, Stage::Playing) && eventually([&] {
                   return table.host.record().moveCount() == table.guest.record().moveCount();
               });
    }

    /// The host fires at E1, goes back to a save from before, and fires at C3. No count gives that away.
    static bool fireTwice(Table& table, const std::function<void(storage::Record&)>& editLater = {})
    {
        if (!table.beginTinyBattle())
            return false;
        const storage::Record backup = table.host.record();
        if (table.host.battle().fire({{4, 0}}) ||
            !eventually([&] { return table.guest.record().moveCount() == 1; }))
            return false;
        storage::Record later = table.guest.record();
        if (editLater)
            editLater(later);
        table.guest.quit();
        table.host.controller.start(backup);
        if (table.host.battle().fire({{2, 2}}))
            return false;
        table.host.controller.autosave().flush();
        table.guest.controller.start(later);
        return true;
    }

    static bool calledOff(Table& table)
    {
        const auto told = [](const Side& side) {
            return side.session().failure() == net::Failure{net::Cause::OutOfStep} &&
                   side.session().fairPlay().finding == storage::Finding::Pending && !isOver(side.record());
        };
        return reach(table, Stage::Closed) && told(table.host) && told(table.guest);
    }

    static bool part(Table& table)
    {
        table.guest.quit();
        return eventually([&] { return table.host.session().linkState() == net::LinkState::Interrupted; });
    }

    static bool winTinyBattle(Table& table)
    {
        return table.beginTinyBattle() && fire(table.host, {"C3", "C4", "A5"}) && table.closes();
    }

    static bool beginAgain(Table& table)
    {
        return eventually([&] { return table.host.battle().awaited() && table.guest.battle().awaited(); });
    }

private slots:
    void playGoesOnFromTheLaterSaveOnceBothAgree()
    {
        Table table;
        QVERIFY(fireTwice(table) && reach(table, Stage::Comparing));
        QVERIFY(table.host.session().hasOlderSave() && !table.guest.session().hasOlderSave());
        QVERIFY(!table.guest.battle().awaited());
        table.guest.session().goOn();
        table.host.quit(); // A break in the middle of it does no harm.
        QVERIFY(table.host.controller.resumeLatest() && bothGoOn(table));
        QCOMPARE(table.host.battle().observation().events.at(0).targets(), (battleship::Volley{{4, 0}}));
        QVERIFY(fire(table.guest, {"A1", "B1", "E5"}) && table.closes());
        QVERIFY(agree(table.host.record(), table.guest.record()));
    }

    void theGameIsCalledOffIfEitherRefuses()
    {
        Table table;
        QVERIFY(fireTwice(table) && reach(table, Stage::Comparing));
        table.guest.session().abandon();
        QVERIFY(calledOff(table));
    }

    void aLaterRecordIsCheckedAgainstTheOwnFleet()
    {
        Table table;
        QVERIFY(fireTwice(table, [](storage::Record& later) {
            auto& body = later.body.as<storage::BattleshipBody>();
            body.moves.push_back(battleship::Move::fire(net::kGuestSeat, {2, 2}));
            body.hitsAfloat[net::kHostSeat] = {{2, 2}};
        }));
        QVERIFY(calledOff(table));
    }

    void aWarGoesOnFromTheLaterSaveWithTheSameLuck()
    {
        Table table;
        const auto playRound = [&] {
            return std::ranges::all_of(std::array{&table.host, &table.guest}, [](const Side* side) {
                return eventually([side] { return side->war().awaited(); }) &&
                       !side->war().give(war::EndTurn{});
            });
        };
        QVERIFY(table.seat(smallWar()) && playRound());
        const storage::Record backup = table.guest.record();
        QVERIFY(playRound() && playRound() && eventually([&] { return table.host.war().awaited(); }));
        const storage::Record later = table.host.record();
        table.guest.controller.start(backup);
        QVERIFY(bothGoOn(table) && continues(table.guest.record(), later) && playRound() && playRound());
        table.host.war().surrender();
        QVERIFY(table.closes() && agree(table.host.record(), table.guest.record()));
    }

    void whatCannotBeSavedIsSentOnceItCan()
    {
        Table table({.firstRedial = kBrisk.firstRedial, .saveAgain = std::chrono::milliseconds(10)});
        QVERIFY(table.beginTinyBattle());
        table.host.controller.autosave().flush();
        const QString folder = storage::unfinishedFolder(table.host.folder.path());
        const BlockedFolder blocked(folder);
        QVERIFY(!table.host.battle().fire({{2, 2}}));
        QVERIFY(eventually([&] { return table.host.session().cannotSave(); }));
        table.guest.session().say("anyone there?");
        QVERIFY(eventually([&] { return !table.host.session().chat().empty(); }));
        QCOMPARE(table.guest.record().moveCount(), 0);

        blocked.mend();
        QVERIFY(fire(table.host, {"C4", "A5"}) && table.closes() && !table.host.session().cannotSave());
        QVERIFY(agree(table.host.record(), table.guest.record()));
    }

    void ofTwoSurrendersTheEarlierLoses()
    {
        Table table;
        QVERIFY(table.seat(smallWar()) && eventually([&] {
                    return table.host.war().awaited() && table.guest.record().moveCount() == 1;
                }));
        table.guest.war().surrender();
        QVERIFY(!table.host.war().give(war::EndTurn{}));
        table.host.war().surrender();
        QVERIFY(table.closes() && agree(table.host.record(), table.guest.record()));
        QCOMPARE(table.host.war().observation().outcome->winner, net::kHostSeat);
    }

    void twoSurrendersAtTheSameMoveLeaveNoWinner()
    {
        Table table;
        QVERIFY(table.beginTinyBattle() && fire(table.host, {"E1"}));
        table.host.battle().surrender();
        table.guest.battle().surrender();
        QVERIFY(table.closes() && agree(table.host.record(), table.guest.record()));
        for (Side* side : {&table.host, &table.guest}) {
            side->controller.autosave().flush();
            const auto filed =
                storage::readRecord(storage::History(side->folder.path()).games({}).at(0).path);
            QVERIFY(filed->network->bothSurrendered && !isOver(*filed) && filed->moveCount() == 1);
        }
    }

    void aRematchIsOnDiskBeforeTheFriendCanCountOnIt()
    {
        Table table;
        QVERIFY(winTinyBattle(table));
        table.host.session().askRematch();
        const auto asked = table.host.controller.autosave().games().at(0).record;
        QVERIFY(eventually([&] { return table.guest.session().friendsRequest().has_value(); }));
        table.guest.session().askRematch();
        table.guest.quit();

        table.host.controller.session()->saveWith([](const storage::Record&) {}); // It stalls, and is killed.
        QVERIFY(eventually([&] { return table.host.session().stage() == Stage::Playing; }));
        table.host.controller.start(*asked);
        QVERIFY(table.guest.controller.resumeLatest() && beginAgain(table) && table.placeTinyFleets());
        QVERIFY(fire(table.guest, {"A1", "B1", "E5"}) && table.closes());
        QVERIFY(agree(table.host.record(), table.guest.record()));
    }

    void aRematchThatIsNotAnsweredLeavesNoGameBehind()
    {
        for (const bool askerLeaves : {true, false}) {
            Table table;
            QVERIFY(winTinyBattle(table));
            table.host.session().askRematch();
            QVERIFY(eventually([&] { return table.guest.session().friendsRequest().has_value(); }));
            (askerLeaves ? table.host : table.guest).quit();
            const Side& stays = askerLeaves ? table.guest : table.host;
            QVERIFY(eventually([&] { return stays.session().linkState() == net::LinkState::Closed; }));
            QVERIFY(!stays.session().rematchAsked() && !stays.session().friendsRequest());
            QVERIFY(table.host.controller.autosave().games().empty());
        }
    }

    void abandoningDuringABreakIsToldAtTheNextMeeting()
    {
        Table table;
        QVERIFY(table.beginTinyBattle() && fire(table.host, {"E1"}) && part(table));
        const quint16 port = table.host.session().address().port;
        table.host.session().abandon();
        table.host.quit();
        QVERIFY(!table.host.controller.resumeLatest());
        table.host.controller.sessions().stopLeaving(port); // As quitting would.

        const QDir leaving(table.host.folder.filePath("leaving"));
        QVERIFY(!leaving.isEmpty());
        table.host.controller.sessions().resumeLeaving();
        QVERIFY(table.guest.controller.resumeLatest() && eventually([&] { return table.guest.closed(); }));
        QCOMPARE(table.guest.session().failure()->cause, net::Cause::Abandoned);
        QVERIFY(eventually([&] { return leaving.isEmpty(); }));
    }

    void otherRulesAreProposedToTheSameFriend()
    {
        Table table;
        QVERIFY(winTinyBattle(table));
        battleship::Rules salvo = kTinyRules;
        salvo.turn = battleship::TurnRule::Salvo;
        const net::Offer offer = newOffer(control::BattleshipOptions{.rules = salvo}, true);
        table.guest.session().askRematch(); // It crosses the host's request, which stands.
        QVERIFY(table.host.session().propose(offer));
        QVERIFY(eventually([&] { return table.guest.session().friendsRequest().has_value(); }));
        QVERIFY(!table.guest.session().rematchAsked());
        table.guest.session().askRematch();
        QVERIFY(beginAgain(table));
        QVERIFY(table.guest.record().header.id == offer.game && table.guest.battle().rules() == salvo);
        QVERIFY(table.guest.battle().assistanceAllowed());
    }

    void chatIsKeptWithTheUnfinishedGameOnly()
    {
        Table table;
        QVERIFY(table.beginTinyBattle() && fire(table.host, {"E1"}));
        table.host.session().say("psst");
        QVERIFY(eventually([&] { return !table.guest.session().chat().empty(); }) && part(table));
        QVERIFY(table.guest.controller.resumeLatest());
        QVERIFY(table.guest.session().chat() == (std::vector<storage::ChatLine>{{false, "psst"}}));

        const QString copy = table.guest.folder.filePath("copy");
        QVERIFY(!storage::writeRecord(copy, table.guest.record()));
        table.guest.controller.abandon(keyOf(table.guest.record()));
        table.guest.controller.autosave().flush();
        for (const QString& path : {copy, storage::History(table.guest.folder.path()).games({}).at(0).path})
            QVERIFY(storage::readRecord(path)->network->chat.empty());
    }

    void aLongLineArrivesWholeAndIsCutBetweenCharacters()
    {
        Table table;
        QVERIFY(table.seat(tinyBattle()));
        const QString start(net::kMaxChatLength - 3, 'x');
        const QString rest = "\U0001F44D\U0001F3FD and more";
        table.host.session().say(start + rest);
        const auto& chat = table.guest.session().chat();
        QVERIFY(eventually([&] { return chat.size() == 2; }));
        QCOMPARE(chat[0].text, start);
        QCOMPARE(chat[1].text, rest);
    }

    void withHintsOffTheViewRefusesThem()
    {
        Table table;
        QVERIFY(table.seat(smallWar()) && eventually([&] { return table.host.war().awaited(); }));
        control::WarDelegate general(table.host.war());
        general.suggest();
        general.takeOver(control::TakeOver::Game);
        QCOMPARE(general.extent(), control::TakeOver::None);
        QVERIFY(!table.host.war().requestAssistance() && !table.host.record().header.assisted);
    }
};

GRIDFIRE_SUITE(TrustTest)

} // namespace gridfire::test

#include "trust_test.moc"
