#include "ui/kit/widgets/page.h" // FORWARD
