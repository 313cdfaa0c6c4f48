gridfire_library(ui_war_panel QT
    PUBLIC common ui_settings ui_theme ui_widgets war
    PRIVATE ui_board ui_war_words)
