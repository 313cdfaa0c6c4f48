gridfire_library(ui_test_player LINKS ui_games)
