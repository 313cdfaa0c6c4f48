gridfire_library(ui_board QT PUBLIC common ui_theme PRIVATE ui_accessibility)
