gridfire_library(ui_board LINKS ui_kit)
