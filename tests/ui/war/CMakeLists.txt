gridfire_add_subdirectories()
gridfire_tests(ui_war_tests WIDGETS
    LINKS test_war_scenario ui_test_support ui_games)
