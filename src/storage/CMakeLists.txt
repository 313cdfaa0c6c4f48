gridfire_room(storage QT LINKS battleship war Qt6::Core)
