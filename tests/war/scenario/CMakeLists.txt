gridfire_room(test_war_scenario LINKS storage)
