gridfire_room(ui_kit QT LINKS common resources Qt6::Widgets Qt6::Svg)
