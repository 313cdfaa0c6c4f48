# These drive the real programs from outside, on a desktop of their own.
if(GRIDFIRE_SANITIZE OR NOT GRIDFIRE_WINDOW OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

file(GLOB suites CONFIGURE_DEPENDS *_test.py)
foreach(file IN LISTS suites)
    cmake_path(GET file STEM suite)
    add_test(NAME system/${suite} COMMAND ${GRIDFIRE_PYTHON} -B -m unittest -v ${suite}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(system/${suite} PROPERTIES LABELS system TIMEOUT 600
        ENVIRONMENT GRIDFIRE_BUILD=${PROJECT_BINARY_DIR})
    # Qt can be built without the bridge to screen readers, as conda-forge's is.
    file(STRINGS ${file} listens REGEX "^from screen_reader import")
    if(listens AND NOT QT_FEATURE_accessibility_atspi_bridge)
        set_tests_properties(system/${suite} PROPERTIES DISABLED ON)
    endif()
endforeach()

set_tests_properties(system/kill_test system/whole_war_test PROPERTIES LABELS "system;soak")

if(TARGET gridfire-speaker AND CMAKE_GENERATOR STREQUAL "Ninja")
    add_test(NAME system/building_the_game_builds_its_sound COMMAND ${CMAKE_MAKE_PROGRAM} -t commands gridfire
        WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
    set_tests_properties(system/building_the_game_builds_its_sound PROPERTIES
        PASS_REGULAR_EXPRESSION "-o bin/gridfire-speaker")
endif()

gridfire_add_subdirectories()
