gridfire_tests(storage_tests LINKS storage battleship_ai war_ai)
