gridfire_add_subdirectories()
gridfire_tests(net_tests LINKS games test_net_support)
add_dependencies(net_tests gridfire-cli)
target_compile_definitions(net_tests PRIVATE GRIDFIRE_CLI="$<TARGET_FILE:gridfire-cli>")
