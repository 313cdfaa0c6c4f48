gridfire_room(ui_test_support LINKS test_support ui_app)
