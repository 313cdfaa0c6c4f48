#pragma once

namespace gridfire::ui {

/// Whose knowledge a replay shows.
enum class Viewpoint { Own, Opponent, Everything };

} // namespace gridfire::ui
