gridfire_add_subdirectories()
gridfire_library(ui_battleship QT
    PUBLIC battleship battleship_ai control ui_board ui_opponents ui_settings ui_theme ui_waters ui_widgets
    PRIVATE common ui_accessibility ui_seals)
