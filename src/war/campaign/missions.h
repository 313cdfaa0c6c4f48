#include "war/campaign/campaign.h" // FORWARD
