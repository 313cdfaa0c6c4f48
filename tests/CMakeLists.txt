find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# Qt would define a macro that differs in each folder, and no precompiled header would match them all.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# The time goes into the libraries; optimising the tests themselves only slows the build.
set(CMAKE_CXX_FLAGS_RELEASE "")
find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold) # Each program links nearly the whole game.
endif()
gridfire_precompile(precompiled_for_tests ${CMAKE_CURRENT_SOURCE_DIR}/precompiled.h LINKS games Qt6::Test)
target_include_directories(precompiled_for_tests PRIVATE .)
set(GRIDFIRE_PRECOMPILED "")

# gridfire_tests(<program> [WIDGETS] [LINKS <target>...])
#   Builds the current folder's files into one program, and registers each *_test.cpp as a CTest test.
#   WIDGETS  runs the suites under a QApplication, with no display.
function(gridfire_tests program)
    cmake_parse_arguments(tests "WIDGETS" "" "LINKS" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.h *.cpp)
    add_executable(${program} ${sources} ${PROJECT_SOURCE_DIR}/tests/main.cpp)
    gridfire_run_moc(${program} ${sources})
    if(ui_games IN_LIST tests_LINKS)
        gridfire_use_precompiled(${program} precompiled_for_widget_tests)
    elseif(games IN_LIST tests_LINKS)
        gridfire_use_precompiled(${program} precompiled_for_tests)
    endif()
    target_link_libraries(${program} PRIVATE test_support ${tests_LINKS})
    target_compile_definitions(${program} PRIVATE GRIDFIRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
        $<$<BOOL:${tests_WIDGETS}>:GRIDFIRE_WIDGET_TESTS>)

    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${program} ${suite})
        # Qt 6.4 can hold a whole suite to the five minutes that it allows one function.
        set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT 900
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=900000")
    endforeach()
endfunction()

gridfire_add_subdirectories()
