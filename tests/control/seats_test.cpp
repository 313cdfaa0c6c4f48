#include "battleship/play/battleship_match.h"
#include "battleship/play/new_game.h"
#include "control/game_controller.h"
#include "record/codec.h"
#include "support/suite.h"
#include "war/play/new_game.h"
#include "war/play/war_match.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <set>

namespace gridfire::control {

class SeatsTest : public QObject {
    Q_OBJECT

    static inline const battleship::Rules kTiny{{5, 5}, {2, 1}, battleship::Contact::Apart};
    static inline const PerSeat<QString> kPeople{"North", "<b>South</b>"};

    static void place(BattleshipSeatView& view, const char* ships)
    {
        view.setDraft(battleship::toDraft(*battleship::parseFleet(ships)));
        view.confirmFleet();
    }

    /// A kind of opponent that the program does not have: it reads the board like a page of text.
    class Reader {
    public:
        explicit Reader(BattleshipSeatView& view) : view_(view) {}

        void ask()
        {
            if (view_.placing())
                return place(view_, "A5h2 E1h1");
            battleship::Volley open = view_.observation().enemyWaters.cellsMarked(battleship::Mark::Unknown);
            open.resize(view_.volleySize());
            view_.fire(open);
        }

    private:
        BattleshipSeatView& view_;
    };

    static int versionOf(const storage::Record& record)
    {
        return QJsonDocument::fromJson(encode(record)).object()["version"].toInt();
    }

private slots:
    void aDriverNeedsNothingButItsView()
    {
        for (const battleship::TurnRule turn : battleship::kTurnRuleNames.values()) {
            BattleshipOptions options{.rules = kTiny, .starter = Starter::You, .people = kPeople};
            options.rules.turn = turn;
            const BattleshipMatch match(newRecord(options));
            for (int asked = 0; !match.over(); ++asked) {
                QVERIFY(asked < 60);
                Reader(match.viewOf(match.awaits(Seat::First) ? Seat::First : Seat::Second)).ask();
            }
            QVERIFY(storage::decode(encode(match.record()))->body == match.record().body);
        }
    }

    void theScreenGoesToWhoeverIsAwaitedAndSurvivesARelaunch()
    {
        const QTemporaryDir folder;
        auto controller = std::make_unique<GameController>(folder.path());
        const auto view = [&]() -> BattleshipSeatView& {
            return dynamic_cast<BattleshipSeatView&>(*controller->view());
        };
        controller->start(
            newRecord(BattleshipOptions{.rules = kTiny, .starter = Starter::You, .people = kPeople}));
        const QSignalSpy handedOver(controller.get(), &GameController::viewChanged);
        QVERIFY(view().hidesFromOtherPerson());
        place(view(), "A1h2 D3h1");
        QCOMPARE(handedOver.size(), 1);

        controller.reset();
        controller = std::make_unique<GameController>(folder.path());
        QVERIFY(controller->resumeLatest());
        QCOMPARE(view().seat(), Seat::Second);
        QVERIFY(battleship::isEmpty(view().draft()));
        place(view(), "A5h2 E1h1");
        QCOMPARE(view().seat(), Seat::First);
        QVERIFY(!view().hidesFromOtherPerson());
        QVERIFY(!view().observation().ownFleet && !view().enemyFleet());
        view().surrender();
        QVERIFY(view().observation().ownFleet && view().enemyFleet());
    }

    void eachSecretHasItsOwnRandomnessUnlessASeedIsGiven()
    {
        const storage::Record battle = newRecord(BattleshipOptions{});
        storage::Record fromSeedAlone = battle;
        fromSeedAlone.header.seatSeeds = {};
        QVERIFY(seedOf(battle, kPersonSeat) != seedOf(fromSeedAlone, kPersonSeat));

        const WarMatch war(newRecord(WarOptions{}));
        const storage::Header& header = war.record().header;
        const std::set<Seed> seeds{header.seed, header.luckSeed.value(), war.viewOf(kComputerSeat).ownSeed()};
        QCOMPARE(seeds.size(), 3U);
        QVERIFY(!war.viewOf(kComputerSeat).mapSeed());
        QVERIFY(storage::decode(encode(war.record()))->header.seatSeeds == header.seatSeeds);
        QVERIFY(storage::decode(encode(war.record()))->header.luckSeed == header.luckSeed);

        const storage::Record given = newRecord(BattleshipOptions{.seed = Seed{3}, .people = kPeople});
        QVERIFY(seedOf(given, Seat::First) ==
                seedOf(newRecord(BattleshipOptions{.seed = Seed{3}}), Seat::First));
        QVERIFY(seedOf(given, Seat::First) != seedOf(given, Seat::Second));
    }

    void everyNewGameIsWrittenAsVersion3()
    {
        BattleshipOptions salvo;
        salvo.rules.turn = battleship::TurnRule::Salvo;
        QCOMPARE(versionOf(newRecord(BattleshipOptions{})), 3);
        QCOMPARE(versionOf(newRecord(WarOptions{})), 3);
        QCOMPARE(versionOf(newRecord(salvo)), 3);
        QCOMPARE(versionOf(newRecord(BattleshipOptions{.people = kPeople})), 3);
        QCOMPARE(versionOf(newRecord(WarOptions{.people = kPeople})), 3);
    }

    void notesAndNamesStayWithTheirSeats()
    {
        const BattleshipMatch match(newRecord(BattleshipOptions{.rules = kTiny, .people = kPeople}));
        place(match.viewOf(Seat::First), "A1h2 D3h1");
        place(match.viewOf(Seat::Second), "A5h2 E1h1");
        match.viewOf(Seat::Second).setNote({2, 2}, battleship::Note::Ship);

        const BattleshipMatch reopened(*storage::decode(encode(match.record())));
        QVERIFY(reopened.seats() == match.seats());
        QVERIFY(reopened.viewOf(Seat::First).notes().empty());
        QCOMPARE(reopened.viewOf(Seat::Second).notes().size(), 1U);
    }

    void betweenPeopleTheOtherOneStartsTheRematch()
    {
        const storage::Record battle =
            newRecord(BattleshipOptions{.starter = Starter::You, .people = kPeople});
        const storage::Record again = newRecord(battleshipRematch(battle, Starter::You));
        QVERIFY(again.seats == battle.seats);
        QCOMPARE(again.body.as<storage::BattleshipBody>().starter, Seat::Second);
        const storage::Record war = newRecord(warRematch(newRecord(WarOptions{.people = kPeople})));
        QCOMPARE(war.body.as<storage::WarBody>().setup.starter, Seat::Second);
    }
};

GRIDFIRE_SUITE(SeatsTest)

} // namespace gridfire::control

#include "seats_test.moc"
