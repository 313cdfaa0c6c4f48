#include "storage/files.h"
#include "ui/app/main_window.h"
#include "ui/kit/game_style.h"

#include <QApplication>

#include <cstdio>

namespace gridfire::ui {
namespace {

bool displayMissing([[maybe_unused]] const QStringList& arguments)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    const auto given = [&](const char* option) { return !arguments.filter(option).isEmpty(); };
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty) &&
           !given("-platform") && !given("-display");
#else
    return false;
#endif
}

/// Everything that can be settled before QApplication, which aborts where there is no display.
Result<LaunchOptions, EarlyExit> prepare(int argc, char** argv)
{
    const QCoreApplication headless(argc, argv);
    auto options = parseLaunchOptions(QCoreApplication::arguments());
    if (!options)
        return options;
    if (!options->file.isEmpty() && !options->errorsInWindow) {
        if (const auto record = readPlayableRecord(options->file); !record)
            return EarlyExit{ExitStatus::BadInput, options->file + ": " + storage::describe(record.error())};
    }
    if (displayMissing(QCoreApplication::arguments()))
        return EarlyExit{ExitStatus::BadInput,
                         "there is no display to open a window on; gridfire-cli needs none"};
    return options;
}

int finish(const EarlyExit& exit)
{
    if (exit.status == ExitStatus::Done)
        std::printf("%s\n", qPrintable(exit.text));
    else
        std::fprintf(stderr, "gridfire: %s\n", qPrintable(exit.text));
    return static_cast<int>(exit.status);
}

} // namespace
} // namespace gridfire::ui

int main(int argc, char** argv)
{
    using namespace gridfire;
    const auto options = ui::prepare(argc, argv);
    if (!options)
        return ui::finish(options.error());

    const QApplication application(argc, argv);
    QApplication::setApplicationName("gridfire");
    QApplication::setApplicationDisplayName("Gridfire");
    QApplication::setApplicationVersion(GRIDFIRE_VERSION);

    ui::Preferences preferences;
    ui::GameStyle::install(preferences);
    ui::MainWindow window(preferences, storage::dataFolder(), options->language);
    window.launch(*options);
    window.show();
    return QApplication::exec();
}
