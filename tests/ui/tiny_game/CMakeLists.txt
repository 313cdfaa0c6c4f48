# A game that only the tests have. It links no other game, so the shared code cannot have needed one.
gridfire_tests(tiny_game_tests WIDGETS LINKS ui_test_support)
