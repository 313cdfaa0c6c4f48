gridfire_tests(war_tests LINKS war)
gridfire_add_subdirectories()
