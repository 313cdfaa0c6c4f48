gridfire_tests(cli_tests LINKS cli storage_disk)
add_dependencies(cli_tests gridfire-cli)
target_compile_definitions(cli_tests PRIVATE GRIDFIRE_CLI="$<TARGET_FILE:gridfire-cli>")
