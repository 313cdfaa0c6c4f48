gridfire_room(ui_history QT LINKS ui_battleship ui_war_words)
