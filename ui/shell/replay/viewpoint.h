#pragma once

namespace gridfire::ui::replay {

/// Whose knowledge a replay shows.
enum class Viewpoint { Own, Opponent, Everything };

} // namespace gridfire::ui::replay
