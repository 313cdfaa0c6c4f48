gridfire_add_subdirectories()
gridfire_room(ui_war QT LINKS ui_war_field ui_war_panel control)
