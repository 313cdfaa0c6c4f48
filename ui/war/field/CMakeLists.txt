gridfire_library(ui_war_field QT
    PUBLIC ui_board ui_settings ui_theme ui_war_presenter ui_war_words ui_widgets war
    PRIVATE common)
