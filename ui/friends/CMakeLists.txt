gridfire_library(ui_friends LINKS ui_opponents)
