gridfire_room(ui_test_player LINKS ui_app)
