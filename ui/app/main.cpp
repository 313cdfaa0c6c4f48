#include "storage/disk/files.h"
#include "ui/app/main_window.h"
#include "ui/board/keys.h"
#include "ui/kit/theme/game_style.h"

#include <QApplication>
#include <QPainter>
#include <QSvgRenderer>

namespace gridfire::ui::app {
namespace {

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
} // namespace gridfire::ui::app

// NOLINTNEXTLINE(bugprone-exception-escape): a Result throws only if it is read unchecked.
int main(int argc, char** argv)
{
    using namespace gridfire;
    const auto options = ui::app::prepare(argc, argv);
    if (!options)
        return ui::app::report(options.error());

    const auto application = ui::app::connectToDisplay(argc, argv);
    QApplication::setApplicationName("gridfire");
    QApplication::setApplicationDisplayName("Gridfire");
    QApplication::setApplicationVersion(GRIDFIRE_VERSION);
    QApplication::setDesktopFileName("gridfire");
    QApplication::setWindowIcon(ui::app::windowIcon());

    const ui::board::LatinShortcuts latinShortcuts;
    ui::kit::Preferences preferences;
    ui::kit::GameStyle::install(preferences);
    ui::app::MainWindow window(preferences, storage::dataFolder(), options->language);
    window.launch(*options);
    if (options->hosting) {
        const ui::network::Lobby& lobby = window.lobby();
        if (lobby.failure() && !options->errorsInWindow)
            return ui::app::report({ExitStatus::BadInput, net::describe(*lobby.failure())});
        if (lobby.waiting())
            ui::app::report({ExitStatus::Done, lobby.invitation()});
    }
    window.show();
    return QApplication::exec();
}
