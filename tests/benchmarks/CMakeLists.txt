if(GRIDFIRE_BENCHMARKS)
    find_package(benchmark REQUIRED)
    gridfire_add_subdirectories()
endif()
