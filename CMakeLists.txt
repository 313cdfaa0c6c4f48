cmake_minimum_required(VERSION 3.22)
project(Gridfire VERSION 1.1.0 DESCRIPTION "Battleship and State of War against the computer" LANGUAGES CXX)

option(GRIDFIRE_TESTS "Build the test suites" ON)
option(GRIDFIRE_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" OFF)
option(GRIDFIRE_WERROR "Treat compiler warnings as errors" OFF)
set(GRIDFIRE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(BuildSettings)
include(Libraries)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg LinguistTools)

gridfire_add_subdirectories(src resources ui translations packaging)
if(GRIDFIRE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
