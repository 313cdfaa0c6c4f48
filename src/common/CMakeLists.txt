gridfire_room(common HOT)
