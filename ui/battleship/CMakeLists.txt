add_subdirectory(waters)
gridfire_room(ui_battleship QT LINKS ui_waters control)
