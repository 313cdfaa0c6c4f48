# The computer's seals, and what may be claimed of each. The game and its replay both show them.
gridfire_library(ui_seals QT PUBLIC storage_record Qt6::Widgets PRIVATE ui_widgets)
