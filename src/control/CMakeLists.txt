gridfire_room(control QT LINKS storage battleship_ai war_ai Qt6::Core)
