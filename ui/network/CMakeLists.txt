# Hosting and joining, and the bar under a game that is played over a network.
gridfire_library(ui_network QT
    PUBLIC control net net_nearby storage_record ui_settings ui_widgets
    PRIVATE battleship common net_knavalbattle ui_accessibility ui_history ui_opponents ui_theme ui_war_words
        ui_waters)
