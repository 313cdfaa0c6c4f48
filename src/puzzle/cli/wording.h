#pragma once

#include "puzzle/ai/step.h"
#include "puzzle/rules/text.h"

// The command line's English. The window has its own words, which are translated.

namespace gridfire::puzzle {

/// The reason for a step and what follows, in whole sentences, with any suppositions spelled out.
std::string describe(const Step& step);

/// "line 4: …". It may quote the user's text as it is.
std::string describe(const ReadError& error);

} // namespace gridfire::puzzle
