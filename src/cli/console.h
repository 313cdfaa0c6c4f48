#pragma once

#include "common/exit_status.h"

#include <QString>

#include <iosfwd>

namespace gridfire::cli {

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool errIsTerminal = false;
};

/// Thrown by a command to end the program with one line on stderr.
struct Failure {
    ExitStatus status = ExitStatus::BadInput;
    QString message;
};

} // namespace gridfire::cli
