#include "battleship/network/battleship_network.h"
#include "control/session/offers.h"
#include "monkey.h"
#include "record/codec.h"
#include "storage/disk/files.h"
#include "ui/kit/settings/settings.h"
#include "ui/player/two_windows.h"
#include "war/campaign/campaign.h"
#include "war/maps/library.h"
#include "war/network/war_network.h"
#include "war/play/new_game.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDirIterator>

#include <list>

namespace gridfire::test {
namespace {

int numberFromEnvironment(const char* name, int fallback)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : fallback;
}

void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    if (message.startsWith("This plugin does not support")) // The offscreen platform, at every dialog.
        return;
    std::fprintf(stderr, "%s\n", qPrintable(message));
    QVERIFY2(type == QtInfoMsg, qPrintable(message));
}

/// A level of the computer that hosts a game on the loopback address.
class ComputerFriend : public QObject {
public:
    ComputerFriend(const net::Offer& offer, const storage::Computer& level)
        : waiting_(*control::Session::host(offer, level, {"127.0.0.1", 0})),
          invitation_(waiting_->invitation())
    {
        connect(
            waiting_.get(), &control::Session::ready, this,
            [this] { controller_.start(std::move(waiting_)); }, Qt::SingleShotConnection);
    }

    const QString& invitation() const { return invitation_; }

private:
    QTemporaryDir folder_;
    control::GameController controller_{folder_.path()};
    control::Session::Handle waiting_;
    QString invitation_;
};

/// Takes the guest's seat, in a battle or a war by turns.
void visit(GameWindow& game, std::list<ComputerFriend>& friends)
{
    if (friends.size() % 2 == 0)
        friends.emplace_back(control::newOffer(control::BattleshipOptions{}, true),
                             storage::Computer{battleship::Level::Sailor});
    else
        friends.emplace_back(control::newOffer(control::WarOptions{}, true),
                             storage::Computer{war::Level::Recruit});
    game.relaunch({friends.back().invitation()});
    waitUntil("the offer", [&] { return !game.window().centralWidget()->accessibleDescription().isEmpty(); });
    game.key(Qt::Key_Return);
    waitUntil("the game", [&] { return game.window().controller().session() != nullptr; });
}

/// With the keyboard on the first of the games that the earlier launches have left.
void showYourGames(GameWindow& game)
{
    game.relaunch();
    game.window().launcher().goHome();
    const auto* list = game.window().centralWidget()->findChild<QWidget*>("yourGames");
    waitUntil("the games", [&] { return list->findChild<QAbstractButton*>() != nullptr; });
    list->findChild<QAbstractButton*>()->setFocus();
}

constexpr int kWaysIn = 17;

/// Each way into the program in turn, since a monkey left alone seldom finds its way to a replay.
void enter(int launch, GameWindow& game, Monkey& monkey, std::list<ComputerFriend>& friends)
{
    const QString seed = QString::number(launch);
    const std::array<QStringList, kWaysIn - 4> arguments{
        {{"--game", "battleship", "--rules", "russian", "--level", "captain", "--seed", seed},
         {"--game", "war", "--level", "officer", "--seed", seed},
         {monkey.file("battleship-v1.gridfire")},
         {monkey.file("war-v1.gridfire")},
         {},
         {"--rules", "classic", "--level", "admiral", "--first", "computer"},
         {"--game", "war", "--level", "general", "--first", "toss"},
         {"--rules", "frontline", "--size", "14", "--level", "major"},
         {"--mission", QString::number(1 + launch % storage::kMissionCount)},
         {"--game", "puzzle", "--level", "easy", "--seed", seed},
         {"--edit"},
         {monkey.anyFile()},
         {"--errors-in-window", "gridfire://"}}};
    const int way = launch % kWaysIn;
    if (way < std::ssize(arguments)) {
        game.relaunch(arguments[way]);
    } else if (way == std::ssize(arguments)) {
        showYourGames(game);
    } else if (way == std::ssize(arguments) + 1) {
        game.relaunch();
        game.window().launcher().goToFriends();
    } else {
        visit(game, friends);
    }
}

} // namespace

/// GRIDFIRE_MONKEY_ACTIONS and GRIDFIRE_MONKEY_SEED choose a longer or another run.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingBreaksWhateverIsDone()
    {
        constexpr int kLongestSitting = 1'000;
        const int actions = numberFromEnvironment("GRIDFIRE_MONKEY_ACTIONS", 2'040);
        const int seed = numberFromEnvironment("GRIDFIRE_MONKEY_SEED", 1);
        const int sitting = std::clamp(actions / kWaysIn, 1, kLongestSitting);
        qInstallMessageHandler(failOnWarning);
        QApplication::setDoubleClickInterval(20);

        std::list<ComputerFriend> friends;
        GameWindow game;
        Monkey monkey(game, static_cast<Seed>(seed));
        for (int action = 0; action < actions; ++action) {
            if (action % sitting == 0) {
                game.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Instant);
                enter(action / sitting, game, monkey, friends);
            } else if (!game.window().isVisible()) {
                game.relaunch();
            }
            for (const QWidget* widget : {game.window().centralWidget(), game.window().focusWidget()}) {
                if (widget != nullptr)
                    ++actionsByWidget_[typeid(*widget).name()];
            }
            monkey.act();
            inspect(game);
            if ((action + 1) % sitting == 0)
                game.waitForComputer();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("at action %1").arg(action)));
            if ((action + 1) % (10 * kLongestSitting) == 0)
                qInfo("%d actions", action + 1);
        }
        inspectFiles(game);

        for (const auto& [widget, count] : actionsByWidget_)
            qInfo("%6d actions on %s", count, widget.c_str());
        for (const char* page : {"PlacementPage", "BattlePage", "WarPage", "BattleshipReplay", "WarReplay",
                                 "JoinPage", "GameRow", "PuzzlePage", "EditorPage"})
            QVERIFY2(std::ranges::any_of(
                         actionsByWidget_,
                         [&](const auto& seen) { return seen.first.find(page) != std::string::npos; }),
                     page);
    }

private:
    void inspect(const GameWindow& game)
    {
        const QWidget* page = game.window().centralWidget();
        QVERIFY(page != nullptr && !page->isHidden());

        const control::Match* match = game.window().controller().match();
        if (match == nullptr || lastChecked_ == match->record())
            return;
        lastChecked_ = match->record();
        // Reading a record replays it through the rules.
        const auto read = storage::decode(storage::encode(*lastChecked_));
        QVERIFY2(read, read ? "" : qPrintable(storage::describe(read.error())));
        QVERIFY(read->body == lastChecked_->body);
        QCOMPARE(storage::isOver(*read), match->over());
    }

    static void inspectFiles(const GameWindow& game)
    {
        game.window().controller().autosave().flush();
        QVERIFY(!QFileInfo::exists(game.dataFolder() + "/damaged"));
        QDirIterator files(game.dataFolder(), {"*.gridfire"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            if (!files.next().startsWith(
                    storage::draftsFolder(game.dataFolder()))) // A draft may be unplayable.
                QVERIFY2(storage::readRecord(files.filePath()), qPrintable(files.filePath()));
        }
    }

    std::map<std::string, int> actionsByWidget_;
    std::optional<storage::Record> lastChecked_;
};

GRIDFIRE_SUITE(MonkeyTest)

} // namespace gridfire::test

#include "monkey_test.moc"
