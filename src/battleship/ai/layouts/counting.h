#include "battleship/ai/layouts/layout_problem.h" // FORWARD
