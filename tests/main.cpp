#include "support/suite.h"

#include <QTemporaryDir>

#include <cstdio>

#ifdef GRIDFIRE_WIDGET_TESTS
#include <QApplication>
using TestApplication = QApplication;
#else
#include <QCoreApplication>
using TestApplication = QCoreApplication;
#endif

int main(int argc, char** argv)
{
    // No suite may touch the games and settings of whoever runs it.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    // Nor advertise a game on their network.
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + home.filePath("system-bus").toLocal8Bit());

    const TestApplication application(argc, argv);
    QStringList arguments = TestApplication::arguments();
    const auto& suites = gridfire::test::suites();
    const auto suite = suites.find(arguments.value(1));
    if (suite == suites.end()) {
        std::fputs("Name a suite, then any QtTest options. The suites:\n", stderr);
        for (const auto& entry : suites)
            std::fprintf(stderr, "  %s\n", qPrintable(entry.first));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
