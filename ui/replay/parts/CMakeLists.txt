# The widgets that the replay, the history and the statistics share.
gridfire_room(ui_replay_parts QT LINKS ui_kit control)
