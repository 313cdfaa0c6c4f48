gridfire_room(battleship HOT LINKS common)
gridfire_add_subdirectories()
