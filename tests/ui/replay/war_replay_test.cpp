#include "record/record.h"
#include "replay_window.h"
#include "ui/kit/widgets/line_chart.h"
#include "ui/war/field/battlefield_scene.h"
#include "war/record/body.h"
#include "war/rules/review.h"

namespace gridfire::test {

class WarReplayTest : public QObject {
    Q_OBJECT

    /// The sample war with a person in the first seat, and with its last `dropped` moves undone.
    static storage::Record sampleWar(int dropped = 0)
    {
        const auto whole = *storage::readRecord(GRIDFIRE_SOURCE_DIR "/tests/storage/samples/war-v1.gridfire");
        return storage::playOnFrom(whole, whole.moveCount() - dropped);
    }

    static const war::Observation& onShow(const ReplayWindow& game)
    {
        return game.part<ui::war_view::BattlefieldScene>().observation();
    }

private slots:
    void everyPositionIsTheOneThatAReplayFromTheStartGives()
    {
        const auto body = sampleWar().body.as<storage::WarBody>();
        const war::Timeline timeline(body.setup, body.moves);
        war::Game game(body.setup);
        for (int position = 0;; ++position) {
            QVERIFY(timeline.sceneAt(position, {Seat::Second}).view == game.observe(Seat::Second));
            QVERIFY(timeline.sceneAt(position, {Seat::First}).view == game.observe(Seat::First));
            QVERIFY(timeline.sceneAt(position, {.seat = Seat::Second, .fogged = false}).view ==
                    game.observeAll(Seat::Second));
            if (position == std::ssize(body.moves))
                break;
            QVERIFY(game.apply(body.moves[position]).ok());
        }
    }

    void movesMadeInTheFogTakeNoStep()
    {
        const auto body = sampleWar().body.as<storage::WarBody>();
        const war::Timeline timeline(body.setup, body.moves);
        const std::vector<int>& stops = timeline.stops({Seat::First});
        QVERIFY(stops.size() < timeline.stops({.fogged = false}).size());
        war::Game game(body.setup);
        for (const war::Move& move : body.moves) {
            const bool seen = !(*game.apply(move)).seenBy.first.empty();
            QCOMPARE(std::ranges::binary_search(stops, std::ssize(game.moves())), seen);
        }
    }

    void theViewpointChangesWhatIsShownButNotWhen()
    {
        const storage::Record record = sampleWar();
        const war::Game whole = storage::replay(record.body.as<storage::WarBody>());
        const ReplayWindow game(record);
        game.key(Qt::Key_End);
        QVERIFY(onShow(game) == whole.observe(Seat::First));
        QVERIFY(game.status().contains("base has fallen"));
        game.lookFrom(ui::replay::Viewpoint::Opponent);
        QVERIFY(onShow(game) == whole.observe(Seat::Second));
        game.lookFrom(ui::replay::Viewpoint::Everything);
        QVERIFY(onShow(game) == whole.observeAll(Seat::First));

        emit game.part<ui::kit::LineChart>().clicked(3);
        QCOMPARE(onShow(game).round, 3);
    }

    void anUnfinishedWarHidesTheEnemysStrengthUntilAsked()
    {
        const storage::Record record = sampleWar(40);
        const ReplayWindow game(record);
        QVERIFY(onShow(game) == storage::replay(record.body.as<storage::WarBody>()).observe(Seat::First));
        QVERIFY(game.part<ui::kit::LineChart>().series().empty());
        game.lookFrom(ui::replay::Viewpoint::Opponent);
        QCOMPARE(onShow(game).seat, Seat::First);
        game.press("Show it");
        QCOMPARE(onShow(game).seat, Seat::Second);
        QVERIFY(game.part<ui::kit::LineChart>().isVisible());
    }

    void twoPeopleWatchTheirGameFromEitherSide()
    {
        storage::Record record = sampleWar();
        record.seats = {storage::Person{"<b>Anna"}, storage::Person{"Boris %1"}};
        const war::Game whole = storage::replay(record.body.as<storage::WarBody>());
        const ReplayWindow game(record);
        QVERIFY(game.status().startsWith("<b>Anna against Boris %1."));
        game.key(Qt::Key_End);
        game.lookFrom(ui::replay::Viewpoint::Opponent);
        QCOMPARE(game.part<QComboBox>().currentText(), "Boris %1's view");
        QVERIFY(onShow(game) == whole.observe(Seat::Second));
        QVERIFY(game.status().endsWith("you are Boris %1"));
        QVERIFY(game.status().contains("'s base has fallen."));
    }

    void anUnfinishedWarOfTwoPeopleCanOnlyBeContinued()
    {
        storage::Record record = sampleWar(40);
        record.seats = {storage::Person{"Anna"}, storage::Person{"Boris"}};
        const ReplayWindow game(record);
        game.lookFrom(ui::replay::Viewpoint::Everything);
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Left})
            game.key(key);
        QVERIFY(game.message().isEmpty());
        QVERIFY(game.window().findChild<ui::board::BoardView*>() == nullptr);
        QVERIFY(game.status().startsWith("The game was left in round"));

        game.press("Continue");
        QVERIFY(game.button("Ready") != nullptr);
        QCOMPARE(game.window().controller().match()->record().header.id, record.header.id);
    }

    void playOnContinuesTheWar()
    {
        const ReplayWindow game(sampleWar());
        game.key(Qt::Key_PageUp);
        const int position = game.position();
        QVERIFY(position > 0);
        game.press("Play on from here");
        game.waitForComputer();
        QVERIFY(game.match().underWay());
        QVERIFY(game.record().moveCount() >= position);
    }
};

GRIDFIRE_SUITE(WarReplayTest)

} // namespace gridfire::test

#include "war_replay_test.moc"
