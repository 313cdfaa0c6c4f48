#include "app/commands.h"

#include <QCoreApplication>

#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    std::ios::sync_with_stdio(false);
    const gridfire::cli::Console console{std::cin, std::cout, std::cerr, isatty(fileno(stderr)) != 0};
    return static_cast<int>(
        gridfire::cli::run(QCoreApplication::arguments().mid(1), console, gridfire::cli::allGameCommands()));
}
