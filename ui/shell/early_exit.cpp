#include "ui/shell/early_exit.h"

#include "record/text.h"

#include <QApplication>

#include <cstdio>
#include <cstdlib>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace gridfire::ui::shell {
namespace {

/// Windows gives a program with windows no console. A stream that is redirected has a file already.
void borrowConsole([[maybe_unused]] std::FILE* stream)
{
#ifdef Q_OS_WIN
    if (_fileno(stream) < 0 && AttachConsole(ATTACH_PARENT_PROCESS))
        freopen_s(&stream, "CONOUT$", "w", stream);
#endif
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

} // namespace

int report(const EarlyExit& exit)
{
    const bool done = exit.status == ExitStatus::Done;
    std::FILE* stream = done ? stdout : stderr;
    borrowConsole(stream);
    std::fprintf(stream, "%s%s\n",
                 done ? "" : "gridfire: ", qPrintable(done ? exit.text : storage::oneLine(exit.text)));
    std::fflush(stream);
    return static_cast<int>(exit.status);
}

std::unique_ptr<QApplication> connectToDisplay(int& argc, char** argv)
{
    const QtMessageHandler usual = qInstallMessageHandler(holdWarning);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    for (const QString& warning : std::as_const(heldWarnings()))
        qWarning("%s", qPrintable(warning));
    return application;
}

} // namespace gridfire::ui::shell
