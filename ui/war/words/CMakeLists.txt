gridfire_library(ui_war_words PUBLIC war Qt6::Core PRIVATE common ui_cell_names)
