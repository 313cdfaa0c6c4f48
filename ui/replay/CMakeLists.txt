add_subdirectory(parts)
gridfire_room(ui_replay QT LINKS ui_replay_parts ui_waters ui_war)
