gridfire_add_subdirectories()
gridfire_library(ui_board QT PUBLIC common ui_cell_names ui_theme PRIVATE ui_accessibility)
