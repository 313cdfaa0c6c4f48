#include "ui/kit/widgets/widgets.h" // FORWARD
