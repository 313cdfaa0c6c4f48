#pragma once

#include "common/names.h"

namespace gridfire::puzzle {

/// The hardest kind of reasoning that a puzzle needs.
enum class Grade { Easy, Medium, Hard, Expert };

inline constexpr Names<Grade, 4> kGradeNames{{"easy", "medium", "hard", "expert"}};

constexpr const auto& namesOf(Grade /*grade*/)
{
    return kGradeNames;
}

} // namespace gridfire::puzzle
