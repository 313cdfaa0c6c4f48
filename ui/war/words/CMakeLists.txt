gridfire_library(ui_war_words PUBLIC ui_widgets war PRIVATE ui_board)
