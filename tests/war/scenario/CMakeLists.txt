gridfire_library(test_war_scenario PUBLIC control storage_record PRIVATE common war)
