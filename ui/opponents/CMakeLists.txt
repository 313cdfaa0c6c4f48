# Who plays: the one name and look that each opponent has on every screen, and how one is chosen.
gridfire_library(ui_opponents QT
    PUBLIC battleship common control storage_record storage_statistics ui_settings ui_theme war
    PRIVATE storage_disk ui_widgets)
