# Language level, optimisation, warnings and sanitizers, the same for every target.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# A library needs the headers of the libraries below it, not their finished archives.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <stop_token>\nint main() { return std::stop_token().stop_requested(); }"
    GRIDFIRE_HAS_STOP_TOKEN)
if(NOT GRIDFIRE_HAS_STOP_TOKEN)
    message(FATAL_ERROR "This C++ library has no std::stop_token. Use GCC 12 or libc++ 20, or later.")
endif()

# Most of a file's compile time is Qt's headers; a library compiled as one file reads them once.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each target as one file")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, every checkout shares one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_NOHASHDIR=1 CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        CCACHE_DEPEND=1 ${CCACHE_PROGRAM})
endif()

add_compile_definitions(GRIDFIRE_VERSION="${PROJECT_VERSION}" QT_DISABLE_DEPRECATED_BEFORE=0x060400)

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- $<$<BOOL:${GRIDFIRE_WERROR}>:/WX>)
    return()
endif()

# A seed must give the same game on every processor: no fused multiply-add, and none of the x87's extra precision.
add_compile_options(-ffp-contract=off)
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__i386__ "" GRIDFIRE_32_BIT_X86)
if(GRIDFIRE_32_BIT_X86)
    add_compile_options(-msse2 -mfpmath=sse)
endif()

if(GRIDFIRE_WERROR) # Someone who builds only to play need not wait for them.
    add_compile_options(-Werror -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow
        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these inside std::string and std::optional for correct code.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
# Assertions stay on, and name their files alike in every checkout, so that ccache serves them all.
add_compile_options(-UNDEBUG -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
# Outside the pure cores the time goes into Qt itself, and more optimisation mostly lengthens the build.
string(REPLACE "-O3" "-Og" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC would collect its garbage every few hundred megabytes, and find little.
    add_compile_options(--param=ggc-min-heapsize=1500000)
else()
    # Otherwise ccache could not reuse what was compiled with a precompiled header.
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
endif()

if(GRIDFIRE_SANITIZE)
    add_compile_options(-fsanitize=${GRIDFIRE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${GRIDFIRE_SANITIZE})
endif()
