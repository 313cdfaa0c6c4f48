add_executable(network_benchmark network_benchmark.cpp)
target_link_libraries(network_benchmark PRIVATE test_stand_ins benchmark::benchmark)
add_dependencies(network_benchmark gridfire-cli)
target_compile_definitions(network_benchmark PRIVATE GRIDFIRE_CLI="$<TARGET_FILE:gridfire-cli>")
