gridfire_library(ui_test_player PUBLIC common ui_app PRIVATE control war_ai)
