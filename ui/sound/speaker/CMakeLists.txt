gridfire_library(speaker PUBLIC Qt6::Core)

find_package(Qt6Multimedia 6.4 QUIET)
if(NOT Qt6Multimedia_FOUND)
    message(STATUS "Qt Multimedia was not found: the game will be silent")
    return()
endif()
add_executable(gridfire-speaker main.cpp)
target_link_libraries(gridfire-speaker PRIVATE speaker Qt6::Multimedia)
