gridfire_room(ui_war_words LINKS ui_board war)
