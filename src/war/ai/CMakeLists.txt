gridfire_library(war_ai HOT PUBLIC common war)
