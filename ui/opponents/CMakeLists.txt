# Who plays: the one name and look that each opponent has on every screen.
gridfire_library(ui_opponents QT PUBLIC battleship common storage_record ui_settings ui_theme war PRIVATE ui_widgets)
