gridfire_room(storage QT LINKS battleship Qt6::Core)
