#include "ui/kit/settings/settings.h"
#include "ui/kit/theme/theme.h"
#include "ui/player/two_windows.h"
#include "ui/support/game_window.h"
#include "ui/war/war_module.h"

#include <QAccessible>
#include <QApplication>
#include <QStyle>

namespace gridfire::ui {

class LookTest : public QObject {
    Q_OBJECT

    static constexpr qreal kLeastContrast = 4.5;

    static QString nameOf(QWidget* widget)
    {
        return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
    }

    /// The controls that Tab does not reach, or that have no name for a screen reader.
    static QString unreached(const test::GameWindow& game)
    {
        game.activate();
        QWidgetList controls = game.window().findChildren<QWidget*>();
        controls.removeIf([](const QWidget* each) {
            return !each->isVisible() || !each->isEnabled() || (each->focusPolicy() & Qt::TabFocus) == 0 ||
                   each->focusProxy() != nullptr;
        });
        const QWidgetList all = controls;
        for (auto presses = 2 * controls.size(); presses > 0; --presses) {
            game.key(Qt::Key_Tab);
            controls.removeAll(QApplication::focusWidget());
        }
        for (QWidget* each : all) {
            if (nameOf(each).isEmpty())
                controls << each;
        }
        QStringList names;
        for (QWidget* each : std::as_const(controls))
            names << QString("%1 %2").arg(each->metaObject()->className(), nameOf(each));
        return names.join(", ");
    }

private slots:
    void textStandsOutInEveryTheme()
    {
        QCOMPARE(kit::contrastRatio(Qt::black, Qt::white), 21.0);
        for (const kit::Look look : kit::kLooks) {
            const kit::Theme& theme = kit::themeFor(look);
            for (const QColor& ink :
                 {theme.text, theme.mutedText, theme.accent, theme.danger, theme.success}) {
                for (const QColor& ground : {theme.window, theme.panel})
                    QVERIFY2(kit::contrastRatio(ink, ground) >= kLeastContrast,
                             qPrintable(ink.name() + ground.name()));
            }
            QVERIFY(kit::contrastRatio(theme.onAccent, theme.accent) >= kLeastContrast);
            QVERIFY(kit::contrastRatio(theme.boardInk, theme.shallowSea) >= kLeastContrast);
        }
    }

    void theThemeFollowsTheSystemUnlessSet()
    {
        const test::GameWindow game;
        const auto underSystem = [](const QColor& window) {
            QPalette palette(window, window);
            QApplication::style()->polish(palette);
            return palette.window().color();
        };
        QCOMPARE(underSystem(0x202020), kit::themeFor(kit::Look::Dark).window);
        QCOMPARE(underSystem(0xf0f0f0), kit::themeFor(kit::Look::Light).window);

        game.preferences().set(kit::kThemeSetting, kit::ThemeChoice::Paper);
        QCOMPARE(kit::currentTheme().look, kit::Look::Paper);
        QCOMPARE(underSystem(0x202020), kit::themeFor(kit::Look::Paper).window);
    }

    void tabReachesEveryControl()
    {
        test::GameWindow game;
        QCOMPARE(unreached(game), QString());
        for (const char* level : {"cadet", "recruit"}) {
            game.relaunch({"--level", level, "--first", "you"});
            game.waitForComputer();
            game.key(Qt::Key_R, Qt::ControlModifier);
            QCOMPARE(unreached(game), QString());
            game.key(Qt::Key_Return, Qt::ControlModifier);
            game.waitForComputer();
            QCOMPARE(unreached(game), QString());
            game.window().controller().view()->surrender();
            QTRY_VERIFY(game.button("Rematch") != nullptr);
            QCOMPARE(unreached(game), QString());
        }
        game.relaunch({"--mission", "1"});
        QCOMPARE(unreached(game), QString());
        ui::war_view::showCampaign(game.window());
        QTRY_VERIFY(game.button("Continue") != nullptr);
        QCOMPARE(unreached(game), QString());
    }

    void tabReachesEveryControlOfANetworkGame()
    {
        test::TwoWindows two;
        two.host.window().launcher().goToFriends();
        QCOMPARE(unreached(two.host), QString());
        two.invite({"--first", "you"});
        QCOMPARE(unreached(two.host), QString());
        two.guest.window().centralWidget()->setFocus();
        QCOMPARE(unreached(two.guest), QString());
        two.guest.window().centralWidget()->setFocus();
        two.accept();
        QCOMPARE(unreached(two.host), QString());
        two.placeFleets();
        two.guest.quit();
        QTRY_VERIFY(two.host.button("Abandon…"));
        QCOMPARE(unreached(two.host), QString());
    }
};

GRIDFIRE_SUITE(LookTest)

} // namespace gridfire::ui

#include "look_test.moc"
