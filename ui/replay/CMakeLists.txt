gridfire_library(ui_replay QT
    PUBLIC battleship_ai control storage_record ui_settings ui_waters ui_widgets
    PRIVATE ui_accessibility ui_seals ui_board ui_opponents ui_theme ui_war_field ui_war_panel ui_war_words)
