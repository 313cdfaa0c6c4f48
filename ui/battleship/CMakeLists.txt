gridfire_library(ui_battleship LINKS battleship ui_shell)
