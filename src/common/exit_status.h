#pragma once

namespace gridfire {

/// What both programs return to the shell.
enum class ExitStatus { Done = 0, BadInput = 1, BadUsage = 2 };

} // namespace gridfire
