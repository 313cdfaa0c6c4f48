#include "ui/kit/contrast.h"
#include "ui/kit/heat_scale.h"
#include "ui/kit/settings.h"
#include "ui/support/game_window.h"

#include <QApplication>
#include <QStyle>

namespace gridfire::ui {

class LookTest : public QObject {
    Q_OBJECT

    static constexpr qreal kLeastContrast = 4.5;

private slots:
    void textStandsOutInEveryTheme()
    {
        QCOMPARE(contrastRatio(Qt::black, Qt::white), 21.0);
        for (const Look look : kLooks) {
            const Theme& theme = themeFor(look);
            for (const QColor& ink :
                 {theme.text, theme.mutedText, theme.accent, theme.danger, theme.success}) {
                for (const QColor& ground : {theme.window, theme.panel})
                    QVERIFY2(contrastRatio(ink, ground) >= kLeastContrast,
                             qPrintable(ink.name() + ground.name()));
            }
            QVERIFY(contrastRatio(theme.onAccent, theme.accent) >= kLeastContrast);
            QVERIFY(contrastRatio(theme.boardInk, theme.shallowSea) >= kLeastContrast);
        }
    }

    void theHeatScaleGrowsLighterAllTheWay()
    {
        for (int step = 1; step <= 20; ++step) {
            const QColor colour = heatColour(step / 20.0);
            QVERIFY(contrastRatio(colour, Qt::black) >
                    contrastRatio(heatColour((step - 1) / 20.0), Qt::black));
            QVERIFY(contrastRatio(colour, inkOn(colour)) >= kLeastContrast);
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
        QCOMPARE(underSystem(0x202020), themeFor(Look::Dark).window);
        QCOMPARE(underSystem(0xf0f0f0), themeFor(Look::Light).window);

        game.preferences().set(kThemeSetting, ThemeChoice::Paper);
        QCOMPARE(currentTheme().look, Look::Paper);
        QCOMPARE(underSystem(0x202020), themeFor(Look::Paper).window);
    }

    void tabReachesEveryControl()
    {
        test::GameWindow game;
        const auto unreached = [&] {
            QWidgetList controls = game.window().centralWidget()->findChildren<QWidget*>();
            controls.removeIf([](const QWidget* each) {
                return !each->isVisible() || !each->isEnabled() ||
                       (each->focusPolicy() & Qt::TabFocus) == 0 || each->focusProxy() != nullptr;
            });
            for (auto presses = 2 * controls.size(); presses > 0; --presses) {
                game.key(Qt::Key_Tab);
                controls.removeAll(QApplication::focusWidget());
            }
            return controls;
        };
        QCOMPARE(unreached(), QWidgetList());
        for (const char* level : {"cadet", "recruit"}) {
            game.relaunch({"--level", level, "--first", "you"});
            game.waitForComputer();
            game.key(Qt::Key_R, Qt::ControlModifier);
            QCOMPARE(unreached(), QWidgetList());
            game.key(Qt::Key_Return, Qt::ControlModifier);
            game.waitForComputer();
            QCOMPARE(unreached(), QWidgetList());
            game.window().controller().match()->surrender();
            test::GameWindow::settle();
            QCOMPARE(unreached(), QWidgetList());
        }
    }
};

GRIDFIRE_SUITE(LookTest)

} // namespace gridfire::ui

#include "look_test.moc"
