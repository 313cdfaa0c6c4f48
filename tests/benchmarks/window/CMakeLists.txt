if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(window_benchmark window_benchmark.cpp)
    target_link_libraries(window_benchmark PRIVATE ui_test_player ui_test_support ui_waters)
endif()
