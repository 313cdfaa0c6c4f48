#include "ui/support/game_window.h"

#include "ui/kit/settings/settings.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/status_line.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QMessageBox>

namespace gridfire::test {
namespace {

constexpr int kPatienceMs = 120'000;

template <class Widget, class Matches>
Widget* findShown(const QWidget& parent, Matches matches)
{
    for (Widget* widget : parent.findChildren<Widget*>()) {
        if (widget->isVisible() && matches(*widget))
            return widget;
    }
    return nullptr;
}

} // namespace

GameWindow::GameWindow(const QStringList& arguments)
{
    keepSettingsIn(home_.path());
    ui::kit::Preferences().set(ui::kit::kSpeedSetting, ui::kit::Speed::Instant);
    ui::kit::Preferences().set(ui::shell::kLanguageSetting, "en");
    ui::kit::Preferences().set(ui::friends::kListenAddressSetting, "127.0.0.1");
    relaunch(arguments);
}

GameWindow::~GameWindow() = default;

void GameWindow::keepSettingsIn(const QString& folder)
{
    settingsHome_ = folder;
    qputenv("XDG_CONFIG_HOME", folder.toLocal8Bit());
}

void GameWindow::quit()
{
    if (window_)
        window_->close();
    window_.reset();
}

void GameWindow::relaunch(const QStringList& arguments)
{
    quit();
    qputenv("XDG_CONFIG_HOME", settingsHome_.toLocal8Bit()); // Another window may have been made since.
    preferences_ = std::make_unique<ui::kit::Preferences>();
    ui::kit::installGameStyle(*preferences_);

    const auto options = ui::shell::parseLaunchOptions(QStringList{"gridfire"} + arguments);
    if (!options)
        qFatal("%s", qPrintable(options.error().message));
    window_ = std::make_unique<ui::shell::MainWindow>(*preferences_, dataFolder(), options->language);
    std::optional<bool> needed;
    window_->launcher().launch(*options, [&needed](bool isNeeded) { needed = isNeeded; });
    while (!needed)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (!*needed)
        return window_.reset();
    window_->show();
    window_->controller().autosave().flush();
    activate();
}

void GameWindow::activate() const
{
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get(), kPatienceMs))
        qFatal("The window never became active");
    settle();
}

QWidget& GameWindow::frontmost() const
{
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog != nullptr ? *dialog : *window_;
}

ui::board::BoardView& GameWindow::board(const QString& name) const
{
    auto* view = findShown<ui::board::BoardView>(
        *window_, [&](const QWidget& each) { return each.accessibleName() == name; });
    if (view == nullptr)
        qFatal("No board named %s is on show", qPrintable(name));
    return *view;
}

QAbstractButton* GameWindow::button(const QString& text) const
{
    return findShown<QAbstractButton>(frontmost(), [&](const QAbstractButton& each) {
        return each.text().remove('&') == text || each.accessibleName() == text;
    });
}

QString GameWindow::status() const
{
    const auto* line = findShown<ui::kit::StatusLine>(*window_, [](const QWidget&) { return true; });
    return line != nullptr ? line->text() : QString();
}

QString GameWindow::cellLabel(const QString& boardName, Cell cell) const
{
    QAccessibleInterface* table = QAccessible::queryAccessibleInterface(&board(boardName));
    return table->tableInterface()->cellAt(cell.y, cell.x)->text(QAccessible::Name);
}

QString GameWindow::message() const
{
    const auto* box = qobject_cast<QMessageBox*>(&frontmost());
    return box != nullptr ? box->text() : QString();
}

QPoint GameWindow::pointOf(const QString& boardName, QPointF scenePoint) const
{
    const ui::board::BoardView& view = board(boardName);
    return view.viewport()->mapTo(window_.get(), view.mapFromScene(scenePoint));
}

QPoint GameWindow::centreOf(const QString& boardName, Cell cell) const
{
    return pointOf(boardName, ui::board::cellRect(cell).center());
}

void GameWindow::clickCell(const QString& boardName, Cell cell, Qt::MouseButton mouseButton) const
{
    QTest::mouseClick(window_->windowHandle(), mouseButton, {}, centreOf(boardName, cell));
    settle();
}

void GameWindow::press(const QString& buttonText) const
{
    const QAbstractButton* target = button(buttonText);
    if (target == nullptr)
        qFatal("No button reads %s", qPrintable(buttonText));
    QTest::mouseClick(target->window()->windowHandle(), Qt::LeftButton, {},
                      target->mapTo(target->window(), target->rect().center()));
    settle();
    // No window manager is there to hand the focus back when a dialog closes.
    frontmost().activateWindow();
    settle();
}

void GameWindow::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(frontmost().windowHandle(), key, modifiers);
    settle();
}

void GameWindow::type(const QString& text) const
{
    for (const QChar character : text) {
        QTest::sendKeyEvent(QTest::Click, frontmost().windowHandle(),
                            static_cast<Qt::Key>(character.toUpper().unicode()), character, {});
    }
    settle();
}

void GameWindow::waitForComputer() const
{
    control::GameController& controller = window_->controller();
    const auto quiet = [&] {
        return (controller.match() == nullptr || !controller.match()->computerToMove()) &&
               !controller.autosave().busy();
    };
    const QDeadlineTimer deadline(kPatienceMs);
    while (!quiet()) {
        if (deadline.hasExpired())
            qFatal("The computer never finished its turn");
        QThread::usleep(200);
        settle();
    }
    settle();
}

void GameWindow::settle()
{
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace gridfire::test
