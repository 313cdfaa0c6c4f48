#include "battleship/record/body.h"
#include "record/codec.h"
#include "ui/board/cell_names.h"
#include "ui/board/keys.h"
#include "ui/player/two_windows.h"
#include "ui/shell/history/history_words.h"
#include "ui/support/accessible_tree.h"
#include "ui/support/game_window.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QTextBrowser>

namespace gridfire::test {

class LanguageTest : public QObject {
    Q_OBJECT

    static QStringList textsOf(const QWidget& menu)
    {
        QStringList texts;
        for (const QAction* action : menu.actions())
            texts << action->text();
        return texts;
    }

    /// The first text whose mnemonic an earlier one has taken.
    static QString clashAmong(const QStringList& texts)
    {
        QList<QKeySequence> taken;
        for (const QString& text : texts) {
            const QKeySequence key = QKeySequence::mnemonic(text);
            if (!key.isEmpty() && taken.contains(key))
                return text;
            taken << key;
        }
        return {};
    }

    static QByteArray recordOf(const GameWindow& game)
    {
        return storage::encode(game.window().controller().match()->record());
    }

    static void chooseFromMenu(const GameWindow& game, const QString& text)
    {
        const auto actions = game.window().menuBar()->findChildren<QAction*>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(action != actions.end(), qPrintable(text));
        (*action)->trigger();
        GameWindow::settle();
    }

    const QStringList battle_{"--rules", "russian", "--level", "cadet", "--first", "you", "--seed", "5"};

private slots:
    void eachLanguageReachesTheGameAndQtsDialogs_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("history");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("close");
        const auto row = [](const char* code, const char* history, const char* rules, const char* close) {
            QTest::newRow(code) << code << history << rules << close;
        };
        row("ru", "История", "«мимо»", "Закрыть");
        row("de", "Verlauf", "„Treffer“", "Schließen");
        row("es", "Historial", "«tocado»", "Cerrar");
        row("fr", "Historique", "touché", "Fermer");
        row("en", "History", "a miss", "Close");
    }

    void eachLanguageReachesTheGameAndQtsDialogs()
    {
        QFETCH(QString, code);
        QFETCH(QString, history);
        QFETCH(QString, rules);
        QFETCH(QString, close);
        const GameWindow game({"--lang", code});
        QVERIFY(game.button(history));
        game.key(Qt::Key_F1);
        const auto pages = game.window().findChildren<QTextBrowser*>();
        QVERIFY(std::ranges::any_of(pages, [&](auto* page) { return page->toPlainText().contains(rules); }));
        QVERIFY2(game.button(close), "Qt's own translations (qtbase_XX.qm) must be installed");
    }

    void pluralsFollowTheLanguage()
    {
        const auto shotsIn = [](const QString& code, std::initializer_list<int> counts) {
            ui::shell::Language language;
            language.use(code);
            QStringList texts;
            for (const int count : counts)
                texts << ui::shell::moduleOf(storage::kBattleship).lengthText(count);
            return texts.join(", ");
        };
        QCOMPARE(shotsIn("ru", {1, 2, 5, 11, 21}),
                 "1 выстрел, 2 выстрела, 5 выстрелов, 11 выстрелов, 21 выстрел");
        QCOMPARE(shotsIn("de", {0, 1, 2}), "0 Schüsse, 1 Schuss, 2 Schüsse");
        QCOMPARE(shotsIn("es", {0, 1, 2}), "0 disparos, 1 disparo, 2 disparos");
        QCOMPARE(shotsIn("fr", {0, 1, 2}), "0 tir, 1 tir, 2 tirs");
        QCOMPARE(shotsIn("en", {0, 1, 2}), "0 shots, 1 shot, 2 shots");
    }

    void everyColumnCanBeTypedAsItIsShown()
    {
        for (const QString& code : ui::shell::availableLanguages()) {
            ui::shell::Language language;
            language.use(code);
            for (int column = 0; column < battleship::kMaxBoardSide; ++column) {
                const QString name = ui::board::columnName(column).toLower();
                QVERIFY2(name.size() == 1 && ui::board::columnOf(name[0]) == column, qPrintable(code + name));
            }
        }
    }

    void russianCellsAreReadAndTypedWithoutSurprise()
    {
        ui::shell::Language language;
        language.use("ru");
        const auto typed = [](const QString& keys) {
            ui::board::CellTyper typer({10, 10});
            std::optional<Cell> cell;
            for (const QChar key : keys)
                cell = typer.type(key);
            return cell ? ui::board::cellName(*cell) : QString();
        };
        QCOMPARE(typed("з7"), "З-7");
        QCOMPARE(typed("З-10"), "З-10");
        QCOMPARE(typed("e5"), "Е5");
        QCOMPARE(typed("b7"), "Б7");
        QCOMPARE(typed("k1"), "К1");
        QCOMPARE(typed("h5"), "");
        language.use("en");
        QCOMPARE(typed("e5"), "E5");
        QCOMPARE(typed("в5"), "C5");
    }

    void mnemonicsAreUnique()
    {
        QCOMPARE(clashAmong({"&Save", "Open", "Quit", "&surrender"}), "&surrender");
        for (const QString& code : ui::shell::availableLanguages()) {
            const GameWindow game({"--lang", code});
            QCOMPARE(clashAmong(textsOf(*game.window().menuBar())), "");
            for (const QMenu* menu : game.window().findChildren<QMenu*>())
                QCOMPARE(clashAmong(textsOf(*menu)), "");

            for (const storage::GameKind kind : storage::allGames()) {
                game.window().launcher().askForNewGame(kind);
                const QWidget* dialog = QApplication::activeModalWidget();
                QVERIFY(dialog);
                QStringList texts;
                for (const QWidget* widget : dialog->findChildren<QWidget*>())
                    texts << widget->property("text").toString();
                QCOMPARE(clashAmong(texts), "");
                game.key(Qt::Key_Escape);
            }
        }
    }

    void russianIsPlayedInCyrillicAndRecordedInLatin()
    {
        const ui::board::LatinShortcuts latinShortcuts;
        const GameWindow game(battle_ + QStringList{"--lang", "ru"});
        game.waitForComputer();
        constexpr auto kKeyUnderR = static_cast<Qt::Key>(u'К');
        QTest::sendKeyEvent(QTest::Click, game.window().windowHandle(), kKeyUnderR, QString(),
                            Qt::ControlModifier);
        game.key(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(game.cellLabel("Воды врага", {9, 9}), "К10, неизвестно");

        game.type("ж7");
        game.key(Qt::Key_Return);
        game.waitForComputer();
        QVERIFY(game.cellLabel("Воды врага", {6, 6}).contains(QRegularExpression("^Ж7, (мимо|ранил|убил)")));
        QVERIFY(game.status().contains("Ж7"));
        QVERIFY(recordOf(game).contains("G7"));
        QVERIFY(!QString::fromUtf8(recordOf(game)).contains(QRegularExpression("\\p{Cyrillic}")));
    }

    void switchingLanguageKeepsABattle()
    {
        GameWindow game(battle_);
        game.waitForComputer();
        game.key(Qt::Key_R, Qt::ControlModifier);
        game.key(Qt::Key_Return, Qt::ControlModifier);
        game.clickCell("Enemy waters", {1, 6});
        game.waitForComputer();
        const QByteArray before = recordOf(game);

        chooseFromMenu(game, "Русский");
        QCOMPARE(recordOf(game), before);
        QVERIFY(game.cellLabel("Воды врага", {1, 6}).contains(QRegularExpression("^Б7, (мимо|ранил|убил)")));
        QVERIFY(textsOf(*game.window().menuBar()).contains("&Игра"));

        game.clickCell("Воды врага", {8, 1});
        game.waitForComputer();
        game.relaunch();
        QVERIFY(game.status().contains("И2"));
    }

    void switchingLanguageKeepsTheLinkAndTheChat()
    {
        TwoWindows two;
        two.invite({});
        const QString invitation = two.host.window().lobby().invitation();
        chooseFromMenu(two.host, "Español");
        two.host.activate();
        two.host.press("Más");
        QCOMPARE(fieldOf(two.host, "Invitación").text(), invitation);
        two.accept();
        two.guest.window().controller().session()->say("hallo");
        QTRY_COMPARE(two.host.window().controller().session()->chat().size(), 1U);

        chooseFromMenu(two.host, "Deutsch");
        QTRY_COMPARE(linkStateOf(two.host), "Bob ist verbunden.");
        QVERIFY(accessibleTree(two.host.window()).join(' ').contains("Bob: hallo"));
    }

    void switchingLanguageKeepsAWar()
    {
        const GameWindow game({"--game", "war", "--level", "recruit", "--first", "you", "--seed", "5"});
        game.waitForComputer();
        game.type("2");
        const QByteArray before = recordOf(game);

        chooseFromMenu(game, "Deutsch");
        QCOMPARE(recordOf(game), before);
        QVERIFY(game.button("Bauen: Soldat"));
        game.type("1");
        QVERIFY(recordOf(game) != before);
    }
};

GRIDFIRE_SUITE(LanguageTest)

} // namespace gridfire::test

#include "language_test.moc"
