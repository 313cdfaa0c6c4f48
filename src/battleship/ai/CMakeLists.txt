add_subdirectory(layouts)
gridfire_room(battleship_ai HOT LINKS battleship battleship_layouts)
