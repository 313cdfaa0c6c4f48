gridfire_library(ui_war_panel QT
    PUBLIC common control storage_record ui_opponents ui_theme ui_war_presenter ui_war_words ui_widgets war)
