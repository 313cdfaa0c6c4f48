gridfire_library(ui_cell_names PUBLIC common Qt6::Core)
