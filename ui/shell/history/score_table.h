#include "ui/shell/history/statistics_page.h" // FORWARD
