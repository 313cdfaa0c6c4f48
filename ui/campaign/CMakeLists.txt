gridfire_library(ui_campaign QT
    PUBLIC storage_statistics ui_history ui_theme
    PRIVATE storage_campaign ui_accessibility ui_opponents ui_war_field ui_war_words ui_widgets)
