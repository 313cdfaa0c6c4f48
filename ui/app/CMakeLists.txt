add_library(ui_games INTERFACE)
target_link_libraries(ui_games INTERFACE games ui_battleship ui_war)

add_executable(gridfire WIN32 main.cpp)
target_link_libraries(gridfire PRIVATE ui_games)
