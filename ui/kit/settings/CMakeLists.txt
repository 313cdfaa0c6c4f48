gridfire_library(ui_settings QT PUBLIC common Qt6::Core)
