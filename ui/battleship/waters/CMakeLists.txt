# What can be drawn or said of a hit map, with no game behind it. Replays and reviews use it too.
gridfire_library(ui_waters QT PUBLIC common battleship battleship_ai ui_board ui_theme PRIVATE ui_settings ui_widgets)
