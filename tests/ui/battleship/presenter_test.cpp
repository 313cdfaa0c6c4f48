#include "battleship/play/battleship_match.h"
#include "battleship/play/new_game.h"
#include "common/text.h"
#include "support/suite.h"
#include "ui/battleship/battle_presenter.h"
#include "ui/kit/settings/settings.h"

#include <QSignalSpy>

namespace gridfire::ui::battleship_view {

/// The battle's presenter and the playback queue, with no widget.
class PresenterTest : public QObject {
    Q_OBJECT

    static constexpr Seat kOwn = Seat::First;
    static constexpr Seat kEnemy = Seat::Second;

    static Cell at(const QString& name) { return *parseCell(name.toStdString()); }

    /// Both seats hide the same fleet, and the first begins.
    struct Duel {
        explicit Duel(const control::BattleshipOptions& options, const char* ships = "A1h2 A3h1")
            : match(control::newRecord(options))
        {
            const battleship::Fleet fleet = *battleship::parseFleet(ships);
            for (const Seat seat : kSeats) {
                if (seat == kEnemy && !options.people) {
                    match.sealFleet(seat, fleet, {});
                } else {
                    match.setDraft(seat, battleship::toDraft(fleet));
                    match.confirmFleet(seat);
                }
            }
            preferences.set(kit::kMotionSetting, true);
            preferences.set(kit::kSpeedSetting, kit::Speed::Fast);
            presenter.emplace(match.viewOf(kOwn), preferences, std::make_shared<battleship::OddsCache>());
            QObject::connect(&*presenter, &BattlePresenter::shellLaunched,
                             [this](Seat, Cell cell) { shells << QString::fromStdString(toText(cell)); });
            QObject::connect(&*presenter, &BattlePresenter::shellLanded, [this](Seat owner) {
                shells << QString::number(presenter->watersOf(owner).seen.shots.shots().size());
            });
        }

        void click(const QString& cells)
        {
            for (const QString& cell : cells.split(' '))
                presenter->activate(opponentOf(presenter->shooterSeat()), at(cell));
        }

        control::BattleshipMatch match;
        kit::Preferences preferences;
        std::optional<BattlePresenter> presenter;
        QStringList shells; ///< The target of each launch, and how many shots are seen at each landing.
    };

    static control::BattleshipOptions under(battleship::TurnRule turn)
    {
        return {.rules = {{5, 5}, {2, 1}, battleship::Contact::Apart, turn},
                .starter = control::Starter::You};
    }

private slots:
    void theQueueKeepsPausesUnlessSkipped()
    {
        using namespace std::chrono_literals;
        kit::PlaybackQueue queue;
        const QSignalSpy advanced(&queue, &kit::PlaybackQueue::advanced);
        QString shown;
        for (const auto pause : {0ms, 1ms, 3'600'000ms, 3'600'000ms, 0ms}) {
            queue.add([&shown, pause](kit::PlaybackQueue::Pauses pauses) {
                shown += pauses == kit::PlaybackQueue::Pauses::Kept ? 'k' : 's';
                return pause;
            });
        }
        queue.play();
        queue.play();
        QCOMPARE(shown, "kk");
        QTRY_COMPARE(shown, "kkk");
        queue.skip();
        QCOMPARE(shown, "kkkss");
        QVERIFY(!queue.busy());
        QCOMPARE(advanced.count(), 3);
    }

    void shellsLandInOrderAndAnAnsweringVolleyWaitsItsTurn()
    {
        Duel duel(under(battleship::TurnRule::Salvo));
        duel.click("E5 A1");
        QCOMPARE(duel.presenter->fireButtonText(), "Fire 2/2");
        duel.presenter->fireVolley();
        duel.match.viewOf(kEnemy).fire({at("D4"), at("D5")});
        QCOMPARE(duel.shells, QStringList{"E5"});
        QCOMPARE(duel.presenter->banner().headline, "Volley away!");
        QCOMPARE(duel.presenter->watersOf(kEnemy).seen.shots.marks()[at("A1")], battleship::Mark::Unknown);
        QCOMPARE(duel.presenter->watersOf(kEnemy).picture.shots.marks()[at("A1")], battleship::Mark::Hit);
        QVERIFY(duel.presenter->spoken().detail.contains("D5: miss") && duel.presenter->log().empty());

        QTRY_COMPARE(duel.presenter->log().size(), 2U);
        QCOMPARE(duel.shells.join(' '), "E5 1 A1 2 D4 1 D5 2");
        QCOMPARE(duel.presenter->watersOf(kEnemy).role, WatersRole::Target);
    }

    void aShortVolleyIsRefusedAndEscapeUnmarksIt()
    {
        Duel duel(under(battleship::TurnRule::Salvo));
        duel.click("E5");
        duel.presenter->fireVolley();
        QVERIFY(duel.presenter->banner().detail.startsWith("The volley is short"));
        QVERIFY(!duel.presenter->volleyReady());
        duel.presenter->cancel();
        QVERIFY(duel.presenter->watersOf(kEnemy).seen.targets.empty());
    }

    void theGameEndsOnceAndNoShellFollowsTheWinningOne()
    {
        Duel duel(under(battleship::TurnRule::Salvo));
        duel.preferences.set(kit::kMotionSetting, false);
        const QSignalSpy ended(&*duel.presenter, &BattlePresenter::ended);
        duel.click("A1 B1");
        duel.presenter->fireVolley();
        duel.match.viewOf(kEnemy).fire({at("D4")});
        duel.click("A3 E5");
        duel.presenter->fireVolley();
        duel.presenter->cancel();
        QCOMPARE(duel.shells.join(' '), "1 2 1 3");
        QCOMPARE(ended.count(), 1);
    }

    void aSurrenderLandsTheShellsAndEndsAtOnce()
    {
        Duel duel(under(battleship::TurnRule::AgainOnHit));
        const QSignalSpy ended(&*duel.presenter, &BattlePresenter::ended);
        duel.click("A1");
        duel.match.surrender(kOwn);
        QCOMPARE(duel.shells.join(' '), "A1 1");
        QCOMPARE(ended.count(), 1);
        QCOMPARE(duel.presenter->log().back().text, "You surrender.");
    }

    void betweenTwoPeopleNeitherNotesNorFleetsGiveAShellAway()
    {
        control::BattleshipOptions options = under(battleship::TurnRule::AgainOnHit);
        options.people = {{"Ann", "Bo"}};
        Duel duel(options);
        duel.presenter->cycleNote(kEnemy, at("E5"));
        duel.click("A3");
        QVERIFY(duel.presenter->watersOf(kEnemy).seen.notes.empty());
        duel.presenter->cancel();
        QCOMPARE(duel.presenter->watersOf(kEnemy).seen.notes.size(), 1U);

        duel.click("A1 B1");
        QVERIFY(duel.match.over());
        QVERIFY(!duel.presenter->watersOf(kOwn).seen.fleet && !duel.presenter->watersOf(kEnemy).seen.fleet);
        duel.presenter->cancel();
        QVERIFY(duel.presenter->watersOf(kOwn).seen.fleet && duel.presenter->watersOf(kEnemy).seen.fleet);
    }

    void theRussianAnswerIsDeadAndTheShipIsSunk()
    {
        Duel duel({.starter = control::Starter::You}, "A1h4 F1v3 H1h3 A3v2 C3h2 J9v2 A10h1 C10h1 E10h1 G6h1");
        duel.click("G6");
        duel.presenter->cancel();
        QCOMPARE(duel.presenter->log().back().text, "You: G6, sunk (Patrol boat)");
        QCOMPARE(duel.presenter->spoken().detail, "You fired at G6: dead (Patrol boat).");
        QCOMPARE(duel.presenter->banner().headline, "You sank their Patrol boat! Fire again.");
        QCOMPARE(duel.presenter->banner().detail, "You fired at G6: sunk (Patrol boat).");
    }

    void aHintLastsUntilTheNextShot()
    {
        Duel duel(under(battleship::TurnRule::AgainOnHit));
        duel.presenter->askForHint();
        QTRY_COMPARE(duel.presenter->watersOf(kEnemy).seen.hints.size(), 1U);
        QVERIFY(duel.presenter->banner().detail.startsWith("An expert would fire at"));
        QVERIFY(duel.match.record().header.assisted);
        duel.click("A1");
        QVERIFY(duel.presenter->watersOf(kEnemy).seen.hints.empty());
    }
};

GRIDFIRE_SUITE(PresenterTest)

} // namespace gridfire::ui::battleship_view

#include "presenter_test.moc"
