gridfire_room(ui_replay QT LINKS ui_waters ui_war)
