#include "storage/disk/files.h"
#include "ui/board/keys.h"
#include "ui/kit/theme/game_style.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QPainter>
#include <QSvgRenderer>
#include <QTimer>

namespace gridfire::ui::shell {
namespace {

constexpr std::chrono::milliseconds kLongestUnseen(150);

/// Everything that can be settled with no display.
Result<LaunchOptions, EarlyExit> prepare(int argc, char** argv)
{
    const QCoreApplication headless(argc, argv);
    auto options = parseLaunchOptions(QCoreApplication::arguments());
    if (!options)
        return options;
    if (!options->file.isEmpty() && !options->errorsInWindow) {
        const auto record = readPlayableRecord(options->file);
        if (!record)
            return EarlyExit{ExitStatus::BadInput, options->file + ": " + storage::describe(record.error())};
        options->record = *record;
    }
    return options;
}

void showLaunched(MainWindow& window, const LaunchOptions& options)
{
    if (options.hosting) {
        const friends::Lobby& lobby = window.lobby();
        if (lobby.failure() && !options.errorsInWindow)
            return QApplication::exit(report({ExitStatus::BadInput, net::describe(*lobby.failure())}));
        if (!lobby.invitation().isEmpty())
            report({ExitStatus::Done, lobby.invitation()});
    }
    window.show();
}

/// Drawn here because QIcon would load every image plugin to read the file.
QIcon windowIcon()
{
    QSvgRenderer drawing(QStringLiteral(":/art/icon.svg"));
    QIcon icon;
    for (const int size : {32, 128}) {
        QPixmap picture(size, size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(picture);
    }
    return icon;
}

} // namespace
} // namespace gridfire::ui::shell

// NOLINTNEXTLINE(bugprone-exception-escape): a Result throws only if it is read unchecked.
int main(int argc, char** argv)
{
    using namespace gridfire;
    const auto options = ui::shell::prepare(argc, argv);
    if (!options)
        return ui::shell::report(options.error());

    const auto application = ui::shell::connectToDisplay(argc, argv);
    QApplication::setApplicationName("gridfire");
    QApplication::setApplicationDisplayName("Gridfire");
    QApplication::setApplicationVersion(GRIDFIRE_VERSION);
    QApplication::setDesktopFileName("gridfire");
    QApplication::setWindowIcon(ui::shell::windowIcon());

    const ui::board::LatinShortcuts latinShortcuts;
    ui::kit::Preferences preferences;
    ui::kit::GameStyle::install(preferences);
    ui::shell::MainWindow window(preferences, storage::dataFolder(), options->language);
    // On a slow disk the window opens empty, and takes no input until the unfinished games have been read.
    window.setEnabled(false);
    QTimer::singleShot(ui::shell::kLongestUnseen, &window, &QWidget::show);
    window.launcher().launch(*options, [&](bool needed) {
        needed ? ui::shell::showLaunched(window, *options) : QApplication::exit();
    });
    return QApplication::exec();
}
