gridfire_library(ui_shell LINKS translations ui_board ui_friends)
