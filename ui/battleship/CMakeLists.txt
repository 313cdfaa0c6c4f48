add_subdirectory(waters)
gridfire_library(ui_battleship QT
    PUBLIC battleship control ui_board ui_opponents ui_settings ui_theme ui_widgets
    PRIVATE battleship_ai common ui_accessibility ui_waters)
