#pragma once

#include "puzzle/rules/text.h"

namespace gridfire::puzzle {

inline constexpr std::string_view kSmallOne = "title A small one\n"
                                              "fleet 3 2 1 1\n"
                                              "< . . . .  4\n"
                                              ". . . . .  0\n"
                                              ". . . . .  ?\n"
                                              ". . ~ . .  1\n"
                                              ". . . . o  1\n"
                                              "3 1 1 0 2\n";

inline Puzzle puzzleFrom(std::string_view text)
{
    return (*readPuzzles(text)).front();
}

} // namespace gridfire::puzzle
