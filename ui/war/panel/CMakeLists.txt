gridfire_room(ui_war_panel QT LINKS ui_war_words)
