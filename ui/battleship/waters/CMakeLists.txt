# What can be drawn or said of a hit map, with no game behind it. Replays and reviews use it too.
gridfire_room(ui_waters QT LINKS ui_board battleship_ai)
