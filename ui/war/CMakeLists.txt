gridfire_library(ui_war LINKS ui_shell war)
