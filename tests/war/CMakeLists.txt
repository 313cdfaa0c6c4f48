gridfire_tests(war_tests LINKS war_core)
gridfire_add_subdirectories()
