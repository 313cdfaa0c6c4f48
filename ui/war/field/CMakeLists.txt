gridfire_room(ui_war_field QT LINKS ui_war_words)
