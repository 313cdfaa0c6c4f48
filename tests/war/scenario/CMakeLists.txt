gridfire_library(test_war_scenario PUBLIC storage_record PRIVATE common war)
