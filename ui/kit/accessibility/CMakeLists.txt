gridfire_library(ui_accessibility QT PUBLIC Qt6::Widgets)
