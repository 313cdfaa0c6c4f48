gridfire_room(ui_app QT LINKS translations ui_battleship ui_history ui_replay ui_sound ui_war)

add_executable(gridfire WIN32 main.cpp)
target_link_libraries(gridfire PRIVATE ui_app)
