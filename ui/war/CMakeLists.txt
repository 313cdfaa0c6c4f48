gridfire_add_subdirectories()
gridfire_library(ui_war QT
    PUBLIC control ui_opponents ui_settings ui_war_presenter ui_widgets war
    PRIVATE common ui_board ui_war_field ui_war_panel ui_war_words)
