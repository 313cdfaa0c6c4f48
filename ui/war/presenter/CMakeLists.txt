gridfire_library(ui_war_presenter QT
    PUBLIC control ui_settings ui_war_words war war_ai
    PRIVATE common ui_cell_names)
