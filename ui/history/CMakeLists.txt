gridfire_library(ui_history QT
    PUBLIC battleship_ai common control storage_disk storage_statistics ui_opponents ui_widgets
    PRIVATE storage_record ui_accessibility ui_battleship ui_board ui_theme ui_war_words ui_waters)
