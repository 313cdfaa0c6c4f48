add_executable(storage_benchmark storage_benchmark.cpp)
target_link_libraries(storage_benchmark PRIVATE games benchmark::benchmark_main)
target_compile_definitions(storage_benchmark PRIVATE GRIDFIRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
