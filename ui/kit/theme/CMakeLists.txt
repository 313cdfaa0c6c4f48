gridfire_library(ui_theme QT PUBLIC ui_settings Qt6::Widgets PRIVATE resources Qt6::Svg)
