gridfire_library(ui_opponents LINKS control ui_kit)
