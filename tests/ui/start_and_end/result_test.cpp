#include "common/text.h"
#include "lobby.h"
#include "ui/battleship/replay/review_panel.h"
#include "ui/kit/settings/settings.h"
#include "ui/opponents/choice.h"
#include "ui/shell/result/result_card.h"

#include <QDialog>
#include <QFutureWatcher>

namespace gridfire::test {

class ResultTest : public QObject {
    Q_OBJECT

    static ui::result::ResultCard* cardOf(const Lobby& game)
    {
        auto* card = game.front().findChild<ui::result::ResultCard*>();
        return card != nullptr && card->isVisible() ? card : nullptr;
    }

    /// What a screen reader is told.
    static QString told(const Lobby& game)
    {
        const QWidget* card = cardOf(game);
        return card != nullptr ? card->accessibleName() + ' ' + card->accessibleDescription() : QString();
    }

    /// The first of `phrases` that the card does not say, and all that it does.
    static QString missing(const Lobby& game, const QStringList& phrases)
    {
        for (const QString& phrase : phrases) {
            if (!told(game).contains(phrase))
                return phrase + " in: " + told(game);
        }
        return {};
    }

    /// A quick game against the cadet, who moves second.
    static void startQuickGame(const Lobby& game)
    {
        for (const auto& [key, value] :
             {std::pair("battleship/rules", "house"), std::pair("battleship/house-preset", "quick"),
              std::pair("battleship/level", "cadet"), std::pair("battleship/first", "you")})
            game.preferences().set(ui::kit::TextSetting{key}, value);
        game.window().navigator().rebuildPage();
        game.press("Play");
    }

private slots:
    void rematchesKeepTheScoreTheStreakAndTheBest()
    {
        Lobby game;
        startQuickGame(game);
        game.winBattle(1);
        QCOMPARE(missing(game, {"Victory! You won in 12 shots.", "first win", "You 1 – 0 Cadet",
                                "Best win: 12", "Accuracy: 92% (11 of 12 shots)", "Winning streak: 1 win."}),
                 "");
        game.press("Rematch");
        game.relaunch();
        game.winBattle();
        QCOMPARE(missing(game, {"afloat: 4 of 4", "A new personal best! The old one was 12.",
                                "You 2 – 0 Cadet", "Best win: 11", "Winning streak: 2 wins."}),
                 "");
        game.press("Rematch");
        game.beginBattle();
        game.surrender();
        QCOMPARE(missing(game, {"Defeat You surrendered.", "You 2 – 1 Cadet", "Best win: 11"}), "");
        QVERIFY(!told(game).contains('!'));
        for (const char* empty : {"streak", "Accuracy", "ordinary luck"})
            QVERIFY2(!(told(game) + game.words()).contains(empty), empty);
    }

    void theNextLevelKeepsTheRulesAndStartsANewScore()
    {
        const Lobby game;
        startQuickGame(game);
        game.winBattle();
        const storage::Ruleset rules = game.summary().rules;
        game.press("Next level: Sailor");
        QVERIFY(game.summary().rules == rules);
        game.beginBattle();
        game.surrender();
        QCOMPARE(missing(game, {"You 0 – 1 Sailor"}), "");
        QVERIFY(game.button("Easier: Cadet"));
        game.press("Other rules…");
        QVERIFY(qobject_cast<QDialog*>(&game.front()));
        QVERIFY(game.button("Sailor")->isChecked());
    }

    void anAssistedWinSaysSoAndSetsNoRecord()
    {
        const Lobby game;
        startQuickGame(game);
        game.beginBattle();
        game.key(Qt::Key_I, Qt::ControlModifier);
        game.sinkFleetOf(Seat::Second);
        game.waitForFigures();
        QCOMPARE(missing(game, {"Victory!", "assisted, so it sets no record"}), "");
        QVERIFY(!(told(game) + game.words()).contains("Best win"));
        QVERIFY(!told(game).contains("first win") && !told(game).contains("streak"));
    }

    void itsRatingIsTheReviews()
    {
        const Lobby game;
        startQuickGame(game);
        game.winBattle(2);
        const QString said = told(game);
        game.press("Review");
        const auto* panel = game.front().findChild<ui::replay::ReviewPanel*>();
        QTRY_VERIFY_WITH_TIMEOUT(panel->review().has_value(), 120'000);
        const QRegularExpression rating(QString("You shot like an? \\w+: %1,? shots with ordinary luck")
                                            .arg(qRound(panel->review()->expectedShots())));
        QVERIFY2(said.contains(rating), qPrintable(said));
        game.key(Qt::Key_Escape);
        game.waitForFigures();
        QCOMPARE(told(game), said);
    }

    void theReviewOpensAtTheFirstMistakeAndSaysWhoWon()
    {
        const Lobby game;
        startQuickGame(game);
        game.beginBattle();
        // A hit, and then a shot across its corner, where no ship can lie.
        const Cell hit = game.shipCellsOf(Seat::Second).front();
        game.clickCell("Enemy waters", hit);
        game.clickCell("Enemy waters", {hit.x == 0 ? 1 : hit.x - 1, hit.y == 0 ? 1 : hit.y - 1});
        game.waitForComputer();
        game.surrender();
        game.press("Review");
        QTRY_VERIFY_WITH_TIMEOUT(game.status().contains("diagonal to a hit"), 120'000);
        QVERIFY(game.words().contains("Cadet won."));
        QVERIFY2(game.words().contains("1 mistake"), qPrintable(game.words()));
    }

    void neitherTheLastKeyNorASecondPressStartsARematch()
    {
        const Lobby game;
        startQuickGame(game);
        game.beginBattle();
        for (const Cell cell : game.shipCellsOf(Seat::Second)) {
            game.type(QString::fromStdString(toText(cell)));
            game.key(Qt::Key_Return);
        }
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space})
            game.key(key);
        QCOMPARE(QApplication::focusWidget(), cardOf(game));

        QStringList stops;
        for (game.key(Qt::Key_Tab); stops.size() < 6; game.key(Qt::Key_Tab))
            stops << QApplication::focusWidget()->property("text").toString();
        QCOMPARE(stops.join('|'), "Rematch|Next level: Sailor|Review|Other rules…|Fold away|Start page");
        game.button("Rematch")->setFocus();
        game.key(Qt::Key_Return);
        QVERIFY(!game.summary().finished());
    }

    void openOrFoldedItCoversNoCell()
    {
        const Lobby game;
        game.window().resize(800, 560);
        startQuickGame(game);
        game.winBattle();
        for (const bool open : {true, false}) {
            QCOMPARE(cardOf(game) != nullptr, open);
            for (const QString board : {"Your fleet", "Enemy waters"}) {
                for (const Cell cell : BoardSize{7, 7}.cells())
                    QCOMPARE(game.window().childAt(game.centreOf(board, cell)), game.board(board).viewport());
            }
            QVERIFY(game.button("Rematch"));
            game.key(Qt::Key_Escape);
        }
        QVERIFY(cardOf(game));
    }

    void itWaitsForTheLastShipToSink()
    {
        const Lobby game;
        startQuickGame(game);
        game.beginBattle();
        game.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Fast);
        bool shownAtOnce = false;
        connect(qobject_cast<ui::kit::Page*>(&game.front()), &ui::kit::Page::ended, this,
                [&] { shownAtOnce = cardOf(game) != nullptr; });
        game.sinkFleetOf(Seat::Second);
        QTRY_VERIFY_WITH_TIMEOUT(cardOf(game), 120'000);
        QVERIFY(!shownAtOnce);
    }

    void noCardFollowsAPlayerWhoHasLeft()
    {
        const Lobby game;
        startQuickGame(game);
        game.beginBattle();
        game.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Fast);
        bool cardMade = false;
        bool answered = false;
        auto* page = qobject_cast<ui::kit::Page*>(&game.front());
        connect(page, &ui::kit::Page::ended, this, [&] {
            // The look back finishes, and its answer arrives before the old page is deleted.
            const auto jobs = page->findChildren<control::BackgroundJob*>();
            const bool asked = std::ranges::any_of(jobs, &control::BackgroundJob::busy);
            for (QFutureWatcherBase* work : page->findChildren<QFutureWatcherBase*>())
                work->waitForFinished();
            game.window().launcher().goHome();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::FutureCallOut);
            answered = asked && std::ranges::none_of(jobs, &control::BackgroundJob::busy);
            cardMade = game.window().findChild<ui::result::ResultCard*>() != nullptr;
        });
        game.sinkFleetOf(Seat::Second);
        QTRY_VERIFY_WITH_TIMEOUT(game.button("Play"), 120'000);
        QVERIFY(answered);
        QVERIFY(!cardMade);
    }

    void twoPeopleKeepAScoreByName()
    {
        Lobby game;
        ui::opponents::rememberNames(game.preferences(), {"Ann", "%2"});
        game.relaunch();
        game.press("A friend");
        startQuickGame(game);
        game.winBattle();
        QCOMPARE(missing(game, {"Ann wins! Ann won in 11 shots.", "Ann 1 – 0 %2"}), "");
        QVERIFY(!told(game).contains("Best win"));
        game.press("Rematch");
        game.beginBattle();
        game.sinkFleetOf(Seat::First); // The other one starts a rematch.
        game.waitForFigures();
        QCOMPARE(missing(game, {"%2 wins!", "Ann 1 – 1 %2"}), "");
    }

    void aNameWithADigitDoesNotRunIntoTheScore()
    {
        const Lobby game;
        game.press("A friend");
        startQuickGame(game);
        game.winBattle();
        QCOMPARE(missing(game, {"Player 1: 1, Player 2: 0."}), "");
    }

    void aWarEndsOnTheSameCard()
    {
        const Lobby game({"--level", "officer", "--first", "you", "--seed", "4"});
        game.beginWar();
        game.surrender();
        QCOMPARE(missing(game, {"Defeat", "You 0 – 1 Officer", "Units lost: 0 (You), 0 (Officer)"}), "");
        QVERIFY(!(told(game) + game.words()).contains("Best win"));
        QVERIFY(game.button("Review"));
        game.press("Rematch");
        game.beginWar();
        game.preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Fast); // The card then comes later.
        game.surrender();
        QCOMPARE(missing(game, {"You 0 – 2 Officer"}), "");
    }
};

GRIDFIRE_SUITE(ResultTest)

} // namespace gridfire::test

#include "result_test.moc"
