#include "storage/disk/files.h"
#include "ui/board/keys.h"
#include "ui/kit/theme/game_style.h"
#include "ui/shell/main_window.h"
#include "ui/shell/pasted_text.h"

#include <QApplication>
#include <QFileOpenEvent>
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

/// macOS hands over a file or a link as an event, and not as an argument.
class OpenEvents : public QObject {
public:
    explicit OpenEvents(MainWindow& window) : window_(window) { qApp->installEventFilter(this); }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        const auto* opened = static_cast<QFileOpenEvent*>(event);
        open(opened->file(), opened->url().toString());
        return true;
    }

    void open(const QString& file, const QString& link)
    {
        constexpr std::chrono::milliseconds kWhileLaunching(20);
        if (!window_.isEnabled())
            QTimer::singleShot(kWhileLaunching, this, [=, this] { open(file, link); });
        else if (file.isEmpty())
            openText(window_, link);
        else
            window_.files().open(file);
    }

    MainWindow& window_;
};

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
    const ui::shell::OpenEvents openEvents(window);
    // On a slow disk the window opens empty, and takes no input until the unfinished games have been read.
    window.setEnabled(false);
    QTimer::singleShot(ui::shell::kLongestUnseen, &window, &QWidget::show);
    window.launcher().launch(*options, [&](bool needed) {
        needed ? ui::shell::showLaunched(window, *options) : QApplication::exit();
    });
    return QApplication::exec();
}
