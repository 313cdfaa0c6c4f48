gridfire_room(battleship_layouts HOT LINKS common)
