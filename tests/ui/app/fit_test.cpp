#include "ui/battleship/replay/review_panel.h"
#include "ui/battleship/waters/fleet_tally.h"
#include "ui/friends/host_form.h"
#include "ui/opponents/choice.h"
#include "ui/opponents/level_picker.h"
#include "ui/player/two_windows.h"
#include "ui/shell/history/archive_page.h"
#include "ui/support/game_window.h"
#include "ui/war/war_module.h"
#include "war/record/body.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>

namespace gridfire::ui {

class FitTest : public QObject {
    Q_OBJECT

    /// What its text takes. Nothing for a widget that has none, or that scrolls it.
    static QSize roomNeededBy(const QWidget& widget)
    {
        const auto* label = qobject_cast<const QLabel*>(&widget);
        if (label != nullptr && label->text().isEmpty())
            return {};
        if (label != nullptr && label->wordWrap())
            return {label->minimumSizeHint().width(), label->heightForWidth(label->width())};
        const bool lettered = label != nullptr || qobject_cast<const QAbstractButton*>(&widget) != nullptr ||
                              qobject_cast<const battleship_view::FleetTally*>(&widget) != nullptr;
        return lettered ? widget.minimumSizeHint() : QSize();
    }

    static QStringList clippedIn(const QWidget& window)
    {
        QStringList clipped;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const QSize needed = roomNeededBy(*widget);
            if (widget->isVisible() && needed.isValid() &&
                needed.expandedTo(widget->size()) != widget->size())
                clipped << widget->property("text").toString() + widget->accessibleName();
        }
        return clipped;
    }

    /// Whether the history, the statistics or the review has yet to come from its thread.
    static bool loading(const QWidget& window)
    {
        const auto* archive = window.findChild<history::ArchivePage*>();
        const auto* review = window.findChild<replay::ReviewPanel*>();
        return (archive != nullptr && archive->loading()) || (review != nullptr && !review->review());
    }

    static void unfold(const QWidget& parent)
    {
        for (QPushButton* fold : parent.findChildren<QPushButton*>())
            fold->setChecked(true);
    }

    /// Visits every page and both new-game dialogs.
    static void tour(test::GameWindow& game, const QString& language,
                     const std::function<void(const QString&)>& look)
    {
        opponents::rememberNames(game.preferences(), {"Maximiliane-Luis", "Всеволод Мамонов"});
        game.relaunch({"--lang", language});
        for (QRadioButton* rung : game.window().findChildren<QRadioButton*>()) {
            rung->click();
            look("start, " + rung->text());
        }
        for (const QString level : {"cadet", "recruit"}) {
            game.relaunch({"--lang", language, "--level", level, "--first", "you", "--seed", "3"});
            game.waitForComputer();
            look(level + ", first move");
            game.key(Qt::Key_R, Qt::ControlModifier);
            game.key(Qt::Key_Return, Qt::ControlModifier);
            game.waitForComputer();
            game.type("b32"); // A shot, or a tank.
            game.key(Qt::Key_Return);
            game.waitForComputer();
            look(level + ", under way");
            game.window().controller().view()->surrender();
            game.waitForComputer();
            look(level + ", result");
            game.key(Qt::Key_Escape);
            look(level + ", result folded");
            emit qobject_cast<kit::Page*>(game.window().centralWidget())->reviewRequested();
            look(level + ", replay");
        }
        game.relaunch({"--lang", language, "--mission", "6"});
        look("mission");
        game.window().controller().view()->surrender();
        game.waitForComputer();
        look("mission, result");
        ui::war_view::showCampaign(game.window());
        QTRY_VERIFY(game.window().centralWidget()->findChild<QListWidget*>()->isVisible());
        look("campaign");
        game.window().navigator().showHistory();
        look("history");
        game.window().navigator().showStatistics();
        look("statistics");
        for (const storage::GameKind kind : storage::allGames()) {
            game.window().launcher().askForNewGame(kind);
            QVERIFY(QApplication::activeModalWidget());
            const QWidget& dialog = *QApplication::activeModalWidget();
            look("dialog");
            // House rules, the longest turn rule and the strongest level take the most room.
            for (QComboBox* box : dialog.findChildren<QComboBox*>())
                box->setCurrentIndex(box->count() - 1);
            for (auto* rung : dialog.findChild<opponents::LevelPicker*>()->findChildren<QRadioButton*>()) {
                rung->click();
                look("dialog, " + rung->text());
            }
            game.key(Qt::Key_Escape);
        }
    }

    /// Visits the pages that lead to a network game, and both games with the bar under them.
    static void tourWithAFriend(test::TwoWindows& two, const QString& language,
                                const std::function<void(test::GameWindow&, const QString&)>& look)
    {
        two.host.relaunch({"--lang", language});
        two.host.window().launcher().goToFriends();
        unfold(two.host.window());
        look(two.host, "joining");
        for (const storage::GameKind kind :
             {storage::GameKind(storage::kWar), storage::GameKind(storage::kBattleship)}) {
            opponents::rememberOpponent(two.host.preferences(), kind, storage::Friend{});
            opponents::rememberWhere(two.host.preferences(), kind, opponents::Where::Network);
            two.host.window().launcher().askForNewGame(kind);
            unfold(*QApplication::activeModalWidget());
            look(two.host, "hosting dialog");
            if (kind == storage::kBattleship) {
                emit two.host.window().findChild<friends::HostForm*>()->otherProgramRequested(
                    friends::otherPrograms().front());
                look(two.host, "KNavalBattle dialog");
            }
            two.host.key(Qt::Key_Escape);
        }
        two.host.relaunch({"--lang", language, "--host", "--knavalbattle", "--port", "0"});
        look(two.host, "invitation to KNavalBattle");

        for (const QString rules : {"frontline", "russian"}) {
            two.invite({"--rules", rules, "--first", "you"}, {"--lang", language});
            look(two.host, rules + ", invitation");
            look(two.guest, rules + ", offer");
            two.accept();
            look(two.host, rules + ", connected");
            if (rules == "russian")
                two.placeFleets();
            two.guest.quit();
            test::waitUntil("the break", [&] {
                return two.host.window().controller().session()->linkState() != net::LinkState::Connected;
            });
            look(two.host, rules + ", interrupted");
            two.host.window().controller().view()->surrender();
            look(two.host, rules + ", result");
            two.host.activate();
            two.host.key(Qt::Key_Escape);
            look(two.host, rules + ", result folded");
        }
        two.guest.relaunch({"--lang", language});
        two.guest.window().launcher().goHome();
        look(two.guest, "start, with two friends");
    }

private slots:
    void aClippedLabelIsNoticed()
    {
        QWidget window;
        auto* label = new QLabel("Too long for its room", &window);
        window.show();
        QCOMPARE(clippedIn(window), QStringList());
        label->resize(20, label->height());
        QCOMPARE(clippedIn(window), QStringList{label->text()});
    }

    void everyScreenFits_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& code : shell::availableLanguages())
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyScreenFits()
    {
        QFETCH(QString, language);
        // CTest runs this twice, the second time with fonts of twice the size.
        const QSize room = qEnvironmentVariableIsSet("QT_FONT_DPI") ? QSize(1366, 740) : QSize(800, 560);
        QStringList faults;
        const auto look = [&](test::GameWindow& game, const QString& screen) {
            test::GameWindow::settle();
            QTRY_VERIFY_WITH_TIMEOUT(!loading(game.window()), 120'000);
            game.window().showNormal();
            game.window().resize(room);
            for (int layout = 0; layout < 3; ++layout)
                test::GameWindow::settle();
            const QWidget* dialog = QApplication::activeModalWidget();
            const QWidget& front = dialog != nullptr ? *dialog : game.window();
            if (front.size().expandedTo(room) != room)
                faults << QString("%1: needs %2 by %3").arg(screen).arg(front.width()).arg(front.height());
            for (const QString& text : clippedIn(front))
                faults << screen + ": " + text;
        };
        {
            test::GameWindow game({"--lang", language});
            tour(game, language, [&](const QString& screen) { look(game, screen); });
        }
        test::TwoWindows two("Maximiliane-Luis", "Всеволод Мамонов");
        tourWithAFriend(two, language, look);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

GRIDFIRE_SUITE(FitTest)

} // namespace gridfire::ui

#include "fit_test.moc"
