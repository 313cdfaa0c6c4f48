gridfire_room(war_ai HOT LINKS war)
