add_subdirectory(stand_in)
gridfire_tests(net_knavalbattle_tests LINKS games test_knavalbattle)
add_dependencies(net_knavalbattle_tests gridfire-cli)
target_compile_definitions(net_knavalbattle_tests PRIVATE GRIDFIRE_CLI="$<TARGET_FILE:gridfire-cli>")
