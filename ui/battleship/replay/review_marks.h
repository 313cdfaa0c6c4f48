#pragma once

#include "battleship/ai/review.h"
#include "ui/kit/theme/art.h"

#include <span>

namespace gridfire::ui::replay {

/// Frames a shot on the odds as they stood before it, with its answer in a corner.
void drawReviewedShot(QPainter& painter, const kit::Art& art, const battleship::Shot& shot);
/// A warning sign on each of these that was a mistake.
void drawMistakes(QPainter& painter, std::span<const battleship::ShotReview> shots);

} // namespace gridfire::ui::replay
