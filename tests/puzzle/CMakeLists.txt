gridfire_tests(puzzle_tests LINKS puzzle_core)
