gridfire_library(ui_widgets QT PUBLIC Qt6::Widgets PRIVATE ui_accessibility ui_theme)
