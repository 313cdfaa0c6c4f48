#include "record/text.h"
#include "storage/disk/files.h"
#include "ui/board/keys.h"
#include "ui/kit/theme/theme.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QPainter>
#include <QSvgRenderer>
#include <QTimer>

#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace gridfire::ui::shell {
namespace {

/// Prints the text where the command was typed, and gives the process's exit status.
int report(const EarlyExit& exit)
{
    const bool done = exit.status == ExitStatus::Done;
    std::FILE* stream = done ? stdout : stderr;
#ifdef Q_OS_WIN
    // Windows gives a program with windows no console. A stream that is redirected has a file already.
    if (std::FILE* reopened = nullptr; _fileno(stream) < 0 && AttachConsole(ATTACH_PARENT_PROCESS))
        freopen_s(&reopened, "CONOUT$", "w", stream);
#endif
    std::fprintf(stream, "%s%s\n",
                 done ? "" : "gridfire: ", qPrintable(done ? exit.message : storage::oneLine(exit.message)));
    std::fflush(stream);
    return static_cast<int>(exit.status);
}

/// Qt's warnings while it connects. Its message handler is a plain function, so they cannot be a member.
QStringList& heldWarnings()
{
    static QStringList warnings;
    return warnings;
}

void holdWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    if (type == QtDebugMsg) { // Someone has asked for these, with QT_DEBUG_PLUGINS or the like.
        std::fprintf(stderr, "%s\n", qPrintable(message));
        return;
    }
    heldWarnings().append(message);
    if (type == QtFatalMsg) {
        const QString cause = heldWarnings().first().simplified();
        std::_Exit(report({ExitStatus::BadInput, "there is no display to open a window on (" + cause +
                                                     "); gridfire-cli needs none"}));
    }
}

/// Where Qt would abort for want of a display or of the plugin for it, this reports why and exits with 1.
std::unique_ptr<QApplication> connectToDisplay(int& argc, char** argv)
{
    const QtMessageHandler usual = qInstallMessageHandler(holdWarning);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    for (const QString& warning : std::as_const(heldWarnings()))
        qWarning("%s", qPrintable(warning));
    return application;
}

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
        const QUrl url = static_cast<QFileOpenEvent*>(event)->url();
        if (!window_.isEnabled()) // It is still launching.
            QTimer::singleShot(20, this, [url] { QApplication::postEvent(qApp, new QFileOpenEvent(url)); });
        else if (url.isLocalFile())
            window_.files().open(url.toLocalFile());
        else
            openText(window_, url.toString());
        return true;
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
    ui::kit::installGameStyle(preferences);
    ui::shell::MainWindow window(preferences, storage::dataFolder(), options->language);
    const ui::shell::OpenEvents openEvents(window);
    // On a slow disk the window opens empty, and takes no input until the unfinished games have been read.
    constexpr std::chrono::milliseconds kLongestUnseen(150);
    window.setEnabled(false);
    QTimer::singleShot(kLongestUnseen, &window, &QWidget::show);
    window.launcher().launch(*options, [&](bool needed) {
        needed ? ui::shell::showLaunched(window, *options) : QApplication::exit();
    });
    return QApplication::exec();
}
