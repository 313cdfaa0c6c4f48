# The end of a game, of either kind. The window lays it over the game's page.
gridfire_library(ui_result QT
    PUBLIC battleship_ai control storage_record storage_statistics ui_opponents ui_settings ui_widgets war
    PRIVATE common ui_accessibility ui_replay ui_theme ui_war_words)
