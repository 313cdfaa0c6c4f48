gridfire_room(test_support LINKS common Qt6::Test)
