#include "ui/kit/widgets/card.h" // FORWARD
