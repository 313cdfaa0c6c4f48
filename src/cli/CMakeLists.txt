gridfire_room(cli LINKS storage battleship_ai war_ai Qt6::Core)

add_executable(gridfire-cli main.cpp)
target_link_libraries(gridfire-cli PRIVATE cli)
