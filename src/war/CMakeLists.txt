gridfire_room(war HOT LINKS common)
gridfire_add_subdirectories()
