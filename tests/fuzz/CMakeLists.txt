option(GRIDFIRE_FUZZ "Build the libFuzzer targets (needs Clang; see docs/records.md)" OFF)
if(NOT GRIDFIRE_FUZZ)
    return()
endif()
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang" OR NOT GRIDFIRE_SANITIZE MATCHES "fuzzer-no-link")
    message(FATAL_ERROR "GRIDFIRE_FUZZ needs Clang, and fuzzer-no-link in GRIDFIRE_SANITIZE")
endif()

foreach(fuzzer IN ITEMS record_fuzzer engine_fuzzer)
    add_executable(${fuzzer} ${fuzzer}.cpp)
    target_link_libraries(${fuzzer} PRIVATE cli)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
endforeach()

# Tracing every comparison in the layout counters would take most of the time. The sanitizers stay on.
target_compile_options(battleship_layouts PRIVATE -fno-sanitize=fuzzer-no-link)
