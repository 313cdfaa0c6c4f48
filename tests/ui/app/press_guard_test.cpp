#include "support/suite.h"
#include "ui/kit/widgets/page.h"
#include "ui/kit/widgets/press_guard.h"

#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSignalSpy>
#include <QSpinBox>
#include <QWindow>

namespace gridfire::test {

/// A turn's last button, which gives way to another in the same place, as a cover page or a result card does.
struct Handover {
    explicit Handover(bool covers)
    {
        page.resize(200, 100);
        ui::kit::guardPresses(page);
        for (QPushButton* button : {&act, &ready})
            button->setGeometry(page.rect());
        ready.hide();
        if (covers) {
            QObject::connect(&act, &QPushButton::clicked, &ready, [this] {
                act.hide();
                ready.show();
                ready.setFocus();
            });
        }
        page.show();
        page.activateWindow();
        act.setFocus();
        if (!QTest::qWaitForWindowActive(&page))
            qFatal("The window never became active");
    }

    void clickInABurst(int clicks) const
    {
        for (int click = 0; click < clicks; ++click) {
            QTest::mouseClick(page.windowHandle(), Qt::LeftButton, {}, {50 + click, 50});
            QTest::lastMouseTimestamp -= QTest::mouseDoubleClickInterval; // Undoes QTest's spacing of clicks.
        }
        QTest::lastMouseTimestamp += QTest::mouseDoubleClickInterval;
    }

    /// As X11 sends it, and with none of the repeats flagged as such.
    void hold(Qt::Key key, int repeats, const QString& text = {})
    {
        const auto send = [&](QEvent::Type type) {
            QKeyEvent event(type, key, {}, /*nativeScanCode=*/36, 0, 0, text);
            event.setTimestamp(now);
            QCoreApplication::sendEvent(page.windowHandle(), &event);
        };
        for (int press = 0; press <= repeats; ++press) {
            send(QEvent::KeyPress);
            now += press == 0 && repeats > 0 ? 600 : 40;
            send(QEvent::KeyRelease);
        }
        now += 60;
    }

    ui::kit::Page page;
    QPushButton act{&page};
    QPushButton ready{&page};
    QSignalSpy acts{&act, &QPushButton::clicked};
    QSignalSpy readies{&ready, &QPushButton::clicked};
    quint64 now = 1000;
};

class PressGuardTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QApplication::setDoubleClickInterval(400); }

    void aBurstOfClicksDoesNotReachWhatItsFirstBroughtUp()
    {
        for (const int clicks : {2, 3}) {
            const Handover turn(true);
            turn.clickInABurst(clicks);
            QCOMPARE(turn.acts.size(), 1);
            QCOMPARE(turn.readies.size(), 0);
            turn.clickInABurst(1);
            QCOMPARE(turn.readies.size(), 1);
        }
    }

    void onlyAMarkedButtonIgnoresItsSecondClick()
    {
        Handover turn(false);
        turn.clickInABurst(2);
        QCOMPARE(turn.acts.size(), 2);
        ui::kit::markIrreversible(turn.act);
        turn.clickInABurst(2);
        QCOMPARE(turn.acts.size(), 3);
    }

    void aHeldKeyDoesNotPressWhatItBroughtUp()
    {
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}) {
            Handover turn(true);
            turn.hold(key, 50);
            QCOMPARE(turn.acts.size(), 1);
            QCOMPARE(turn.readies.size(), 0);
            turn.hold(key, 0);
            QCOMPARE(turn.readies.size(), 1);
        }
    }

    void arrowsAndTypingStillRepeat()
    {
        Handover turn(false);
        QSpinBox number(&turn.page);
        number.show();
        number.setFocus();
        turn.hold(Qt::Key_Up, 4);
        QCOMPARE(number.value(), 5);

        QLineEdit line(&turn.page);
        const QSignalSpy entered(&line, &QLineEdit::returnPressed);
        line.show();
        line.setFocus();
        turn.hold(Qt::Key_A, 2, "a");
        turn.hold(Qt::Key_Return, 2);
        QCOMPARE(line.text(), "aaa");
        QCOMPARE(entered.size(), 1);
    }

    void aQuickSecondCommitCountsOnlyAfterOtherInput()
    {
        Handover turn(false);
        QApplication::setDoubleClickInterval(60'000); // "Quick", however slow the machine.
        const QShortcut commit(Qt::CTRL | Qt::Key_Return, &turn.page, &turn.act, &QPushButton::click);
        const auto tap = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(turn.page.windowHandle(), key, modifiers);
            return turn.acts.size();
        };
        QCOMPARE(tap(Qt::Key_Return, Qt::ControlModifier), 1);
        QCOMPARE(tap(Qt::Key_Return, Qt::ControlModifier), 1);
        tap(Qt::Key_B);
        QCOMPARE(tap(Qt::Key_Return, Qt::ControlModifier), 2);

        ui::kit::markIrreversible(turn.act);
        QCOMPARE(tap(Qt::Key_Space), 3);
        QCOMPARE(tap(Qt::Key_Space), 3);
    }
};

GRIDFIRE_SUITE(PressGuardTest)

} // namespace gridfire::test

#include "press_guard_test.moc"
