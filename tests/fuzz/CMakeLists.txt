# Each *_fuzzer.cpp is a function, to which seeds_test gives its seed files. With this option it is also a program.
option(GRIDFIRE_FUZZ "Build the fuzzers with libFuzzer (needs Clang; see docs/records.md)" OFF)
if(NOT GRIDFIRE_FUZZ)
    return()
elseif(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang" OR NOT GRIDFIRE_SANITIZE MATCHES "fuzzer-no-link")
    message(FATAL_ERROR "GRIDFIRE_FUZZ needs Clang, and fuzzer-no-link in GRIDFIRE_SANITIZE")
endif()
# Tracing every comparison in the layout counters would take most of the time. The sanitizers stay on.
target_compile_options(battleship_core PRIVATE -fno-sanitize=fuzzer-no-link)

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(file IN LISTS fuzzers)
    cmake_path(GET file STEM program)
    string(REPLACE _fuzzer "" function ${program})
    add_executable(${program} ${file} main.cpp)
    target_compile_definitions(${program} PRIVATE GRIDFIRE_FUZZER=${function})
    target_link_libraries(${program} PRIVATE games)
    target_link_options(${program} PRIVATE -fsanitize=fuzzer)
endforeach()
