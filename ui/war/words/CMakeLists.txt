gridfire_library(ui_war_words PUBLIC storage_record war Qt6::Core PRIVATE common ui_cell_names)
