gridfire_room(ui_board QT LINKS ui_kit)
