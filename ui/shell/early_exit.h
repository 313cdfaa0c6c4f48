#pragma once

#include "common/exit_status.h"

#include <QString>

#include <memory>

class QApplication;

namespace gridfire::ui::shell {

/// A run that ends before any window opens: help, the version, or an error.
struct EarlyExit {
    ExitStatus status = ExitStatus::Done;
    QString text;
};

/// Prints the text where the command was typed, and gives the process's exit status.
int report(const EarlyExit& exit);

/// Where Qt would abort for want of a display or of the plugin for it, this reports why and exits with 1.
std::unique_ptr<QApplication> connectToDisplay(int& argc, char** argv);

} // namespace gridfire::ui::shell
