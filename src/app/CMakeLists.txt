add_library(games INTERFACE)
target_link_libraries(games INTERFACE battleship war)

add_executable(gridfire-cli main.cpp)
target_link_libraries(gridfire-cli PRIVATE games)
