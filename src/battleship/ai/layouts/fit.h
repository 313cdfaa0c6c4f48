#pragma once

namespace gridfire::battleship {

/// Whether some layout exists, as far as a bounded search can tell.
enum class Fit { Fits, CannotFit, TooCrowded };

} // namespace gridfire::battleship
