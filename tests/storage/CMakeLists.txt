gridfire_tests(storage_tests LINKS storage_campaign battleship_ai storage_disk test_war_scenario war_ai)
target_compile_definitions(storage_tests PRIVATE GRIDFIRE_SCENARIO_PAGE="${PROJECT_SOURCE_DIR}/docs/scenarios.md")
