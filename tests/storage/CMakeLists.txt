gridfire_tests(storage_tests LINKS games test_war_scenario)
target_compile_definitions(storage_tests PRIVATE GRIDFIRE_SCENARIO_PAGE="${PROJECT_SOURCE_DIR}/docs/scenarios.md")
