gridfire_library(test_war_scenario LINKS games)
