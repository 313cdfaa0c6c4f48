find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# The system's Python comes first, since only it has the AT-SPI bindings.
find_program(GRIDFIRE_PYTHON python3 HINTS /usr/bin)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold) # Each program links nearly the whole game.
endif()

# gridfire_tests(<program> [WIDGETS] FOLDERS <folder>... [EXCEPT <folder>...] LINKS <target>...)
#   Builds the folders into one program, and registers each *_test.cpp as a CTest test. There are few programs because
#   each compiles the same templates again.
#   WIDGETS  runs the suites under a QApplication, with no display.
function(gridfire_tests program)
    cmake_parse_arguments(tests "WIDGETS" "" "FOLDERS;EXCEPT;LINKS" ${ARGN})
    gridfire_find_sources(sources "${tests_FOLDERS}" "${tests_EXCEPT}")
    add_executable(${program} ${sources} ${PROJECT_SOURCE_DIR}/tests/main.cpp)
    gridfire_run_moc(${program} ${sources})
    target_link_libraries(${program} PRIVATE test_support ${tests_LINKS})
    target_compile_definitions(${program} PRIVATE GRIDFIRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
        $<$<BOOL:${tests_WIDGETS}>:GRIDFIRE_WIDGET_TESTS>)
    # The time goes into the libraries; optimising the suites only slows the build.
    target_compile_options(${program} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR}/${source})
        cmake_path(REMOVE_EXTENSION name)
        add_test(NAME ${name} COMMAND ${program} ${suite})
        # Qt 6.4 can hold a whole suite to the five minutes that it allows one function.
        set_tests_properties(${name} PROPERTIES TIMEOUT 900
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=900000")
    endforeach()
endfunction()

gridfire_library(test_support FOLDERS support LINKS common Qt6::Test)
gridfire_tests(core_tests FOLDERS common battleship puzzle war EXCEPT war/scenario
    LINKS battleship_core puzzle_core war_core)

set(stand_ins net/knavalbattle/stand_in net/nearby/stand_in net/support war/scenario)
if(GRIDFIRE_AVAHI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
else()
    set(need_avahi net/nearby network)
endif()
gridfire_library(test_stand_ins FOLDERS ${stand_ins} EXCEPT ${need_avahi}
    LINKS games Qt6::Test Qt6::WebSockets $<$<BOOL:${GRIDFIRE_AVAHI}>:Qt6::DBus>)
gridfire_tests(game_tests FOLDERS cli control fuzz net storage EXCEPT ${stand_ins} ${need_avahi}
    LINKS games test_stand_ins)
add_dependencies(game_tests gridfire-cli)
target_compile_definitions(game_tests PRIVATE
    GRIDFIRE_CLI="$<TARGET_FILE:gridfire-cli>" GRIDFIRE_PYTHON="${GRIDFIRE_PYTHON}")
set_tests_properties(net/endurance_test net/play_test PROPERTIES LABELS soak)

gridfire_add_subdirectories()
