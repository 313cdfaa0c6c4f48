gridfire_add_subdirectories()
gridfire_tests(ui_war_tests WIDGETS
    LINKS storage_campaign test_war_scenario ui_test_support ui_war ui_replay ui_war_field ui_war_panel war_ai)
