gridfire_library(ui_war_words PUBLIC war Qt6::Core PRIVATE ui_cell_names)
